"""Turns the PO files into what the programs and the pages read. Nothing else parses them.

Usage: compile_texts.py OUTPUT_FOLDER en.pot CODE.po...

For each language it writes texts-CODE.json, in which every missing text is filled in, and the same
as a JavaScript module. For each language tag that leads to it, the file tag-TAG holds its code.
That file is empty for a tag whose readers should get their next language.
"""
import gettext
import json
import re
import shutil
import sys
from pathlib import Path

import polib

# A larger number takes the form of the one from 100 to 199 that ends in the same two digits.
COUNTS = range(200)
BLANK = re.compile(r"\{\d\}")


def blanks_in(*forms):
    return {blank for form in forms for blank in BLANK.findall(form)}


def text_of(entry, forms, plural_rule):
    """`entry` is the English one, whose notes say which blank holds the count."""
    allowed = blanks_in(entry.msgid, entry.msgid_plural)
    for form in forms:
        # The formatter would throw at any other brace, in the middle of a game.
        if blanks_in(form) - allowed or re.search("[{}]", BLANK.sub("", form)):
            raise ValueError(f'"{entry.msgctxt}" has a blank or a brace that it may not have')
    if not entry.msgid_plural:
        return forms[0]
    count = re.search(r"The plural follows (\{\d\})", entry.comment)
    if not count or count[1] not in allowed:
        raise ValueError(f'"{entry.msgctxt}" needs a note such as "The plural follows {{0}}."')
    form_by_count = [plural_rule(number) for number in COUNTS]
    if max(form_by_count) >= len(forms):
        raise ValueError(f'"{entry.msgctxt}" has fewer forms than Plural-Forms asks for')
    return {"count": count[1], "forms": forms, "formByCount": "".join(map(str, form_by_count))}


def english_texts(template):
    if len({entry.msgctxt for entry in template} - {None}) != len(template):
        raise ValueError("each text needs a msgctxt of its own")
    return {entry.msgctxt: text_of(entry, [entry.msgid, entry.msgid_plural], lambda n: int(n != 1))
            for entry in template}


def translated_texts(po, template):
    """As in gettext, a translation is left out if it is fuzzy or its English has changed."""
    rule = re.search(r"nplurals=\d; *plural=([^;]+)", po.metadata.get("Plural-Forms", ""))
    if not rule:
        raise ValueError("the header needs the language's Plural-Forms")
    plural_rule = gettext.c2py(rule[1])
    english = {(entry.msgctxt, entry.msgid, entry.msgid_plural): entry for entry in template}
    texts = {}
    for entry in po.translated_entries():
        if original := english.get((entry.msgctxt, entry.msgid, entry.msgid_plural)):
            forms = [form for _, form in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
            texts[entry.msgctxt] = text_of(original, forms, plural_rule)
    if "language.name" not in texts:
        raise ValueError('"language.name" must be translated')
    return texts


def read_languages(template_path, paths):
    """Returns each language's own texts and its header, by code, with English first."""
    path = template_path
    try:
        template = polib.pofile(path)
        texts, headers = {"en": english_texts(template)}, {"en": {}}
        for path in sorted(paths, key=lambda each: Path(each).stem):
            code, po = Path(path).stem, polib.pofile(path)
            if code in texts or not re.fullmatch(r"[a-z]{2,3}(-\w{2,8})*", code):
                raise ValueError("the file's name must be a new language tag, such as zh-TW.po")
            texts[code], headers[code] = translated_texts(po, template), po.metadata
    except (OSError, ValueError) as error:
        sys.exit(f"{path}: {error}")
    return texts, headers


def tags_of(headers):
    """A file's name comes first, then X-Also-For, and last the bare language."""
    tags = {code.lower(): code for code in headers}
    for code, header in headers.items():
        for tag in re.findall(r"[\w-]+", header.get("X-Also-For", "")):
            tags.setdefault(tag.lower(), code)
    for code in headers:
        tags.setdefault(code.split("-")[0], code)
    return tags


def main(output, template_path, *paths):
    texts, headers = read_languages(template_path, paths)
    languages = [{"code": code, "ownName": own["language.name"]} for code, own in texts.items()]
    files = {f"tag-{tag}": code for tag, code in tags_of(headers).items()}
    for code, own in texts.items():
        base = headers[code].get("X-Based-On", "en")
        if base not in texts or "X-Based-On" in headers[base]:
            sys.exit(f"{code}.po: X-Based-On must name a language that is not based on another")
        whole = {**texts["en"], **texts[base], **own, "page.language": code}
        data = json.dumps({"languages": languages, "texts": whole}, ensure_ascii=False)
        files[f"texts-{code}.json"] = data
        files[f"texts-{code}.js"] = f"export default {data};"
    shutil.rmtree(output, ignore_errors=True)
    Path(output).mkdir(parents=True)
    for name, content in files.items():
        Path(output, name).write_text(content, encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
