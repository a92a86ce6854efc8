"""The same fonts on every Linux machine, so that text takes the same room wherever the tests run."""

import os
from importlib.resources import files
from xml.sax.saxutils import escape

# Noto is among the widest of the fonts that the pages ask for.
PACKAGES = ["fontpkg_noto_sans", "fontpkg_noto_serif"]
CONFIGURATION = """<fontconfig>
  {folders}
  <cachedir>{cache}</cachedir>
  <alias><family>serif</family><prefer><family>Noto Serif</family></prefer></alias>
  <match><edit name="family" mode="append_last"><string>Noto Sans</string></edit></match>
</fontconfig>"""


def with_pinned_fonts(folder):
    """An environment in which Chromium sees the pinned fonts and none that are installed."""
    folders = "".join(f"<dir>{escape(str(files(package)))}</dir>" for package in PACKAGES)
    file = folder / "fonts.conf"
    file.write_text(CONFIGURATION.format(folders=folders, cache=escape(str(folder))), encoding="utf-8")
    return os.environ | {"FONTCONFIG_FILE": str(file)}
