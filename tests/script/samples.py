"""Small files in the shapes of other benchmarks' prompt files."""

UUID = "0a1b2c3d-0000-4000-8000-00000000beef"
CAPTIONS = ["A potter wets the clay.", "She shapes a bowl.", "She trims it.", "She stands up."]
DURATIONS_S = [3.46, 5.556, 12.908, 6.021000000000001]


def annotated(uuid=UUID, event_ids=(1, 2, 3, 4)):
    """Its events start 20 s apart, so there are gaps between them."""
    events = [
        {
            "event_id": number,
            "start_time": 20.0 * number,
            "end_time": 20.0 * number + DURATIONS_S[number - 1],
            "duration": DURATIONS_S[number - 1],
            "caption": CAPTIONS[number - 1],
            "focus_shift": None,
            "has_camera_motion": number == 4,
            "is_multi_person": False,
        }
        for number in event_ids
    ]
    return {"uuid": uuid, "global_prompt": {"middle_caption": "A pottery."}, "events": events}


def annotations(*videos):
    return {"total_videos": len(videos) or 1, "videos": list(videos) or [annotated()]}


def mev_record(first=1, last=4, **changes):
    captions = CAPTIONS[first - 1 : last]
    blocks = [f"[event{number}]\n{text}" for number, text in enumerate(captions, 1)]
    record = {
        "id": f"{UUID}_e{first}-e{last}_v5",
        "uuid": UUID,
        "event_count": len(captions),
        "event_range": f"e{first}-e{last}",
        "event_ids": list(range(first, last + 1)),
        "prompt_variant_id": 5,
        "prompt_variant_name": "blocks",
        "prompt": "\n\n".join(["[global]\nA pottery.", *blocks]),
        "global_caption": "A pottery.",
        "event_captions": captions,
    }
    return {key: value for key, value in (record | changes).items() if value is not None}


STORYEVAL = {
    "A_hen_hops_and_then_pecks.mp4": {
        "prompt": "A hen hops, and then pecks.",
        "event_list": ["A hen hops", "And then the hen pecks"],
        "class": ["animal", "2_events"],
    }
}
AVGEN = [
    {
        "content": 'FERRY: "Who  Pays?"',
        "style": "Mystery",
        "prompt": "A teaser. Shot 1: A ferry leaves. Shot 2: Close-up of a ticket.",
    },
    {"content": "Kettle", "prompt": "A kettle whistles."},
]
LONGLIVE = [{"prompts": ["A kite rises.", "The kite dips."]}, {"prompts": ["A seal dives."]}]
STBENCH = {
    "story_name": "The Beekeeper",
    "story_overview": "A woman keeps bees.",
    "scenes": [
        {
            "scene_num": 1,
            "video_prompts": ["A woman opens a hive.", "She lifts a frame.", "Bees swarm."],
            "first_frame_prompt": ["A hive.", "A frame.", "Bees."],
            "cut": [True, False, True],
        },
        {"scene_num": 2, "video_prompts": ["They settle.", "She rests."], "cut": [False, True]},
    ],
}


def msvbench(**first_clip):
    clip = {"id": 1, "characters": ["2"], "description": "Bo sweeps."} | first_clip
    return {
        "characters": [{"id": 1, "name": "Old Ana", "short": "old woman"}, {"id": 2, "name": "Bo"}],
        "environments": [{"id": 1, "name": "mill"}, {"id": 2}],
        "script": [
            {"scene": 1, "environment": 1, "clips": [clip]},
            {
                "scene": 2,
                "environment": 2,
                "clips": [{"id": 1, "characters": ["1", "2"], "description": "They eat."}],
            },
        ],
    }


VISTORY = {
    "Story_type": {"en": "Fable", "ch": "寓言"},
    "Characters": {
        "Mina": {
            "name_en": "Mina",
            "name_ch": "米娜",
            "prompt_en": "A girl in a yellow coat",
            "prompt_ch": "穿黄色外套的女孩",
            "tag": "realistic_human",
        },
        "Goat": {"name_ch": "山羊", "prompt_ch": "一只白山羊"},
    },
    "Shots": [
        {
            "index": 1,
            "Setting Description": {"en": "Morning, a barn", "ch": "清晨，谷仓"},
            "Plot Correspondence": {"en": "Mina seeks her goat.", "ch": "米娜找山羊。"},
            "Characters Appearing": {"en": ["Mina", "Goat"], "ch": ["米娜", "山羊"]},
            "Static Shot Description": {"en": "Mina holds a rope", "ch": "米娜拿着绳子"},
            "Shot Perspective Design": {"en": "Medium shot, low angle", "ch": "中景，仰拍"},
        }
    ],
}
