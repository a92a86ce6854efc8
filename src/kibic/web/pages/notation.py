"""Cards as the pages' own requests write them."""

from typing import Annotated

from pydantic import Field

CardText = Annotated[str, Field(pattern="^[A2-9TJQK][CDHS]$")]
