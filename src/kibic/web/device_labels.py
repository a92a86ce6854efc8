"""A device's name in its player's list, such as "Firefox, Android". Nothing finer is kept."""

# The first match counts: nearly every browser also claims to be Safari, and most to be Chrome.
_BROWSERS = {
    "FBAN/Messenger": "Messenger",
    "Orca-Android": "Messenger",
    "FBAN": "Facebook",
    "FB_IAB": "Facebook",
    "Instagram": "Instagram",
    "Viber": "Viber",
    "SamsungBrowser": "Samsung Internet",
    "Edg": "Edge",
    "OPR/": "Opera",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "Chrome": "Chrome",
    "CriOS": "Chrome",
    "Safari": "Safari",
}
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "Windows": "Windows",
    "Macintosh": "Mac",
    "CrOS": "Chromebook",
    "Linux": "Linux",
}


def label_of(user_agent: str) -> str:
    """Return the browser and system that a User-Agent header names, as far as they are known."""
    found = (
        next((name for sign, name in names.items() if sign in user_agent), None)
        for names in (_BROWSERS, _SYSTEMS)
    )
    return ", ".join(filter(None, found))
