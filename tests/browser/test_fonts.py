import sys

import pytest


@pytest.mark.skipif(sys.platform != "linux", reason="Chromium reads fontconfig only on Linux")
def test_the_browser_sees_no_installed_font(page):
    asked = ["system-ui", "DejaVu Sans", "Arial", "monospace", "Palatino, Noto Serif"]
    page.set_content("".join(f'<p style="font-family: {family}">Makaó Реми</p>' for family in asked))
    tools = page.context.new_cdp_session(page)
    tools.send("DOM.enable")
    tools.send("CSS.enable")
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    used = [
        font["familyName"]
        for node in tools.send("DOM.querySelectorAll", {"nodeId": root, "selector": "p"})["nodeIds"]
        for font in tools.send("CSS.getPlatformFontsForNode", {"nodeId": node})["fonts"]
    ]
    assert used == ["Noto Sans"] * 4 + ["Noto Serif"]
