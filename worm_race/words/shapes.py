"""What is wrong with a key of a file, in the user's language. msgspec says it in English."""

import re

from worm_race.words import N_, _
from worm_race.words.phrases import one_of

_KINDS = {
    "int": N_("a whole number"),
    "float": N_("a number"),
    "str": N_("text in quotes"),
    "bool": N_("true or false"),
    "array": N_("a list in [ ]"),
    "object": N_("keys in braces"),
    "null": N_("nothing"),
}
_COMPLAINTS = {
    r"Object missing required field `(?P<key>.*)`": N_("the key '{key}' is missing"),
    r"Object contains unknown field `(?P<key>.*)`": N_("there is no key '{key}'"),
    r"Expected `(?P<kinds>[a-z |]+)`, got .*": N_("it must be {kinds}"),
    r"Expected `array` of length <= (?P<n>\d+).*": N_("the most items that it may have is {n}"),
    r"Expected `array` of length >= (?P<n>\d+).*": N_("the fewest items that it may have is {n}"),
    r"Expected `array` of length (?P<n>\d+).*": N_("the number of its items must be {n}"),
    r"Expected `str` of length <= (?P<n>\d+).*": N_("the most letters that it may have is {n}"),
    r"Expected `str` of length >= 1": N_("it may not be empty"),
    r"Expected `\w+` <= (?P<n>-?\d+)(\.0)?": N_("it must be {n} or less"),
    r"Expected `\w+` >= (?P<n>-?\d+)(\.0)?": N_("it must be {n} or more"),
    r"Expected `\w+` < (?P<n>-?\d+)(\.0)?": N_("it must be less than {n}"),
    r"Invalid enum value (?P<value>.*)": N_("it can't be {value}"),
    r".* codec can't encode .*": N_("a key has a character that is not text"),
    r"`why` needs .*": N_("'why' needs 'refused', and 'hover' can't go with it"),
    r"`lay` goes .*": N_("'lay' goes only with 'say' and 'house'"),
}


def explain_shape(detail: str) -> str:
    """A complaint that we do not know stays as it is."""
    complaint, located, place = detail.removesuffix("`").rpartition(" - at `$")
    complaint = complaint or detail
    for pattern, words in _COMPLAINTS.items():
        if found := re.fullmatch(pattern, complaint, re.DOTALL):
            facts = found.groupdict()
            if kinds := facts.get("kinds"):
                facts["kinds"] = one_of(_(_KINDS.get(kind, kind)) for kind in kinds.split(" | "))
            complaint = _(words).format(**facts)
            break
    if not located:
        return complaint
    return _("in '{key}', {complaint}").format(key=place.removeprefix("."), complaint=complaint)
