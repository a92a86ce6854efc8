"""What keeps play among strangers civil: blocks, reports and bans."""
