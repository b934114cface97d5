"""Stand-ins for survey tools: each takes questions and answers, and lays out a download.

An answer is the letters from the best on, such as "BCA".
"""

import csv
import re
from datetime import datetime, timedelta

import openpyxl

ADDRESS, EMAIL = "192.0.2.77", "rater@example.org"
ORDINALS = ["1st", "2nd", "3rd", "4th", "5th", "6th"]


def questions_in(folder):
    """The title and the options of each ranking in a kit's version."""
    blocks = (folder / "questionnaire.txt").read_text("utf-8").split("\n\n")
    return [
        (re.fullmatch(r"\d+\. (.*)\[排序题\]", title)[1], options)
        for title, *options in map(str.splitlines, blocks)
        if title.endswith("[排序题]")
    ]


def ranks(answer, options, absent=""):
    return [answer.find(option[-1]) + 1 or absent for option in options]


def chosen(answer, options):
    return [options["ABCDEF".index(letter)] for letter in answer]


def sent(number):
    return datetime(2026, 3, 5, 14, 3, 7) + timedelta(seconds=431 * number)


def wenjuanxing(questions, responses, mode="按序号"):
    header = ["序号", "提交答卷时间", "所用时间", "来源", "来源详情", "来自IP", "总分", "1、年龄"]
    for number, (title, options) in enumerate(questions):
        n = number % 5 + 1  # Its numbers restart.
        rows = [f"第{rank}名" for rank in range(1, len(options) + 1)]
        header += {
            "按序号": [f"{n}、{title}({options[0]})", *(f"{n}({x})" for x in options[1:])],
            "按文本": [f"{n}\t{title}"],
            "matrix": [f"{n}、{title}—{options[0]}", *options[1:]],
            "matrix of ranks": [f"{n}、{title}—{rows[0]}", *(f"{n}、{x}" for x in rows[1:])],
        }[mode]
    table = [header]
    for n, answers in enumerate(responses, start=1):
        row = [n, f"{sent(n):%Y/%m/%d %H:%M:%S}", f"{600 + n}秒", "微信", "N/A", f"{ADDRESS}(国外)"]
        row += [0, 31]
        for answer, (_, options) in zip(answers, questions, strict=True):
            row += {
                "按序号": ranks(answer, options, -2),
                "按文本": ["→".join(chosen(answer, options)) or "(跳过)"],
                "matrix": [f"Rank {rank}" for rank in ranks(answer, options)],
                "matrix of ranks": ["ABCDEF".index(letter) + 1 for letter in answer],
            }[mode]
        table.append(row)
    return table


def qualtrics(questions, responses, mode="current"):
    own = ["StartDate", "EndDate", "Status", "IPAddress", "Progress", "Duration (in seconds)"]
    own += ["Finished", "ResponseId", "RecipientEmail"]
    fields, titles = [*own, "Q1"], [*(f"Feld {n}" for n in range(len(own))), "Alter"]
    if mode != "current":
        fields, titles = [*(f"V{n}" for n in range(1, 11)), "Q1"], ["Feld"] * 10 + ["Alter"]
    for n, (title, options) in enumerate(questions, start=2):
        ids = [1, 4, 5, 7, 8, 9][: len(options)]
        fields += [f"Q{n}_{id}" for id in ids] + [f"Q{n}_DO_{id}" for id in ids]
        if mode == "current":
            titles += [f"{title} - {x}" for x in options]
        else:
            titles += [f"{title[:60]}...-{x}" for x in options]
        titles += [f"{title} - Display Order - {x}" for x in options]
    third = {"current": '{{"ImportId":"{}"}}', "quoted": "{{'ImportId': '{}'}}"}.get(mode)
    table = [fields, titles, *([map(third.format, fields)] if third else [])]
    table = list(map(list, table))
    for n, answers in enumerate(responses, start=1):
        start, end, id = str(sent(n) - timedelta(seconds=600 + n)), str(sent(n)), f"R_{n}x"
        row = [start, end, 0, ADDRESS, 100, 600 + n, 1, id, EMAIL, 31]
        if mode != "current":
            row = [id, "Default", "", "", EMAIL, ADDRESS, 0, start, end, 1, 31]
        for answer, (_, options) in zip(answers, questions, strict=True):
            row += [*ranks(answer, options, -99), *range(len(options), 0, -1)]
        table.append(row)
    return table


def google(questions, responses, mode="videos"):
    header = ["Timestamp" if mode == "videos" else "Zeitstempel", "Email Address"]
    for title, options in questions:
        rows = options if mode == "videos" else [f"第{n + 1}名" for n in range(len(options))]
        header += [f"{title} [{row}]" for row in rows]
    table = [header]
    for n, answers in enumerate(responses, start=1):
        row = [f"{sent(n):%Y/%m/%d %I:%M:%S %p} GMT+8" if mode == "videos" else sent(n), EMAIL]
        for answer, (_, options) in zip(answers, questions, strict=True):
            places = [ORDINALS[rank - 1] if rank else "" for rank in ranks(answer, options)]
            row += places if mode == "videos" else chosen(answer, options)
        table.append(row)
    return table


def saved(path, table):
    if path.suffix == ".xlsx":
        book = openpyxl.Workbook()
        for row in table:
            book.active.append(row)
        book.save(path)
        return path
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter="\t" if path.suffix == ".tsv" else ",").writerows(table)
    return path
