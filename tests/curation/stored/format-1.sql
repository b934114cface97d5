BEGIN TRANSACTION;
CREATE TABLE candidates (file TEXT PRIMARY KEY, json TEXT NOT NULL);
INSERT INTO "candidates" VALUES('empty.mp4','{"file":"empty.mp4","sha256":"e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855","info":null,"takes":[],"stage":"statistics","error":"empty.mp4 is empty."}');
INSERT INTO "candidates" VALUES('short.mp4','{"file":"short.mp4","sha256":"77ce8f601493afe2c4abcb90e3632617b1d3efcaecf852479ecf9fa96809c5f0","info":{"width":256,"height":144,"duration_s":2.0,"frame_rate":8.0,"has_sound":false,"is_still":false},"takes":[{"id":"e3ba03ce-76fa-53f1-b811-5b7b16122169","start_s":0.0,"end_s":2.0,"readings":{"lines":{"value":144.0,"at_s":null,"note":"256x144"},"length_s":{"value":2.0,"at_s":null,"note":""}},"rejection":{"stage":"statistics","measure":"length_s","reason":"too short","value":2.0,"limit":4.0},"entries":{},"events":[],"proposals":[]}],"stage":"statistics","error":null}');
INSERT INTO "candidates" VALUES('走路.mp4','{"file":"走路.mp4","sha256":"8adb05722dcef24cd30c69e6635a7502cf629081f1e69ef329dfc1bad087a955","info":{"width":256,"height":144,"duration_s":7.0,"frame_rate":8.0,"has_sound":false,"is_still":false},"takes":[{"id":"b9d9a8f6-addb-54d5-86d5-fe03cf659d67","start_s":0.0,"end_s":7.0,"readings":{"lines":{"value":144.0,"at_s":null,"note":"256x144"},"length_s":{"value":7.0,"at_s":null,"note":""},"black":{"value":0.0,"at_s":null,"note":""},"frozen":{"value":0.0,"at_s":null,"note":""},"bad_exposure":{"value":0.0,"at_s":null,"note":""},"sharpness":{"value":0.254,"at_s":1.0,"note":""},"cuts":{"value":0.0,"at_s":null,"note":""},"speed":{"value":0.3618,"at_s":0.5,"note":""},"chaos":{"value":0.0335,"at_s":0.0,"note":"change that flow does not explain"},"progress":{"value":106.6667,"at_s":1.75,"note":""},"crowd":{"value":0.1,"at_s":null,"note":"Is this mainly a crowd, in which no one person or small group stands out as the subject? scripted"},"subject":{"value":0.9,"at_s":null,"note":"Is there a clear main subject, such as a person, an animal or a vehicle? scripted"},"action":{"value":0.9,"at_s":null,"note":"Does a subject perform at least one distinct action, however small? scripted"},"events":{"value":3.0,"at_s":null,"note":""}},"rejection":null,"entries":{"boundaries":{"value":[2.0,5.0],"author":"model","source":"change points","checked":false,"probability":null},"shot_type":{"value":"medium full shot, eye level","author":"model","source":"scale operator v3, angle operator v3.2.1.2","checked":false,"probability":null},"camera_movement":{"value":"The camera is static.","author":"model","source":"camera operator v5","checked":false,"probability":null},"style":{"value":"stringer sees 0 s on","author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":null},"theme":{"value":"stringer sees 0 s on","author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":null},"vbench_scores":{"value":{"subject_consistency":0.9415,"background_consistency":0.9804,"temporal_flickering":0.9854,"motion_smoothness":0.9974,"aesthetic_quality":0.5846,"imaging_quality":0.6751},"author":"model","source":"VBench''s formulas on our backbones","checked":false,"probability":null},"background":{"value":"stringer sees 0 s on","author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":null},"subject_profile":{"value":"stringer sees 0 s on","author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":null},"lighting":{"value":"stringer sees 0 s on","author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":null},"atmosphere":{"value":"stringer sees 0 s on","author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":null},"short_caption":{"value":"Stringer sees 0 s on.","author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":null},"middle_caption":{"value":"Stringer sees 0 s on.","author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":null},"long_caption":{"value":"Stringer sees 0 s on.","author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":null}},"events":[{"start_s":0.0,"end_s":2.0,"entries":{"caption":{"value":"Stringer sees 0 s on.","author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":null},"camera_motion_label":{"value":"","author":"model","source":"camera operator v5","checked":false,"probability":null},"camera_motion_desc":{"value":"The camera is static.","author":"model","source":"camera operator v5","checked":false,"probability":null},"has_camera_motion":{"value":false,"author":"model","source":"camera operator v5","checked":false,"probability":null},"focus_shift":{"value":null,"author":"model","source":"focus operator v1.1.1","checked":false,"probability":null},"has_appearance":{"value":false,"author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":0.1},"has_disappearance":{"value":false,"author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":0.1},"is_multi_person":{"value":false,"author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":0.1},"has_child":{"value":false,"author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":0.1},"has_environmental_change":{"value":false,"author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":0.1},"has_lighting_change":{"value":false,"author":"model","source":"colour of the light","checked":false,"probability":null},"vbench_scores":{"value":{"subject_consistency":0.9344,"background_consistency":0.9812,"temporal_flickering":0.9831,"motion_smoothness":0.9973,"aesthetic_quality":0.5496,"imaging_quality":0.6938},"author":"model","source":"VBench''s formulas on our backbones","checked":false,"probability":null},"has_animal":{"value":false,"author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":0.1},"has_cooking":{"value":false,"author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":0.1},"has_sports":{"value":false,"author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":0.1},"has_travel":{"value":false,"author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":0.1}}},{"start_s":2.0,"end_s":5.0,"entries":{"caption":{"value":"Stringer sees 2 s on.","author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":null},"camera_motion_label":{"value":"","author":"model","source":"camera operator v5","checked":false,"probability":null},"camera_motion_desc":{"value":"The camera is static.","author":"model","source":"camera operator v5","checked":false,"probability":null},"has_camera_motion":{"value":false,"author":"model","source":"camera operator v5","checked":false,"probability":null},"focus_shift":{"value":null,"author":"model","source":"focus operator v1.1.1","checked":false,"probability":null},"has_appearance":{"value":false,"author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":0.1},"has_disappearance":{"value":false,"author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":0.1},"is_multi_person":{"value":false,"author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":0.1},"has_child":{"value":false,"author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":0.1},"has_environmental_change":{"value":false,"author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":0.1},"has_lighting_change":{"value":false,"author":"model","source":"colour of the light","checked":false,"probability":null},"vbench_scores":{"value":{"subject_consistency":0.9546,"background_consistency":0.9805,"temporal_flickering":0.9836,"motion_smoothness":0.9975,"aesthetic_quality":0.6001,"imaging_quality":0.6719},"author":"model","source":"VBench''s formulas on our backbones","checked":false,"probability":null},"has_animal":{"value":false,"author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":0.1},"has_cooking":{"value":false,"author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":0.1},"has_sports":{"value":false,"author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":0.1},"has_travel":{"value":false,"author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":0.1}}},{"start_s":5.0,"end_s":7.0,"entries":{"caption":{"value":"Stringer sees 5 s on.","author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":null},"camera_motion_label":{"value":"","author":"model","source":"camera operator v5","checked":false,"probability":null},"camera_motion_desc":{"value":"The camera is static.","author":"model","source":"camera operator v5","checked":false,"probability":null},"has_camera_motion":{"value":false,"author":"model","source":"camera operator v5","checked":false,"probability":null},"focus_shift":{"value":null,"author":"model","source":"focus operator v1.1.1","checked":false,"probability":null},"has_appearance":{"value":false,"author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":0.1},"has_disappearance":{"value":false,"author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":0.1},"is_multi_person":{"value":false,"author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":0.1},"has_child":{"value":false,"author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":0.1},"has_environmental_change":{"value":false,"author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":0.1},"has_lighting_change":{"value":false,"author":"model","source":"colour of the light","checked":false,"probability":null},"vbench_scores":{"value":{"subject_consistency":0.9183,"background_consistency":0.9706,"temporal_flickering":0.9908,"motion_smoothness":0.9975,"aesthetic_quality":0.5963,"imaging_quality":0.6612},"author":"model","source":"VBench''s formulas on our backbones","checked":false,"probability":null},"has_animal":{"value":false,"author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":0.1},"has_cooking":{"value":false,"author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":0.1},"has_sports":{"value":false,"author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":0.1},"has_travel":{"value":false,"author":"model","source":"stringer (''clear main subject'', ''distinct action'') None","checked":false,"probability":0.1}}}],"proposals":[]}],"stage":"annotate","error":null}');
CREATE TABLE edits (
    number INTEGER PRIMARY KEY, take TEXT NOT NULL, json TEXT NOT NULL, UNIQUE (take, json));
INSERT INTO "edits" VALUES(1,'b9d9a8f6-addb-54d5-86d5-fe03cf659d67','{"take":"b9d9a8f6-addb-54d5-86d5-fe03cf659d67","field":"caption","value":"她向右走。","was":"Stringer sees 0 s on.","by":"a test","span":[0.0,2.0],"boundaries_s":[2.0,5.0]}');
INSERT INTO "edits" VALUES(2,'b9d9a8f6-addb-54d5-86d5-fe03cf659d67','{"take":"b9d9a8f6-addb-54d5-86d5-fe03cf659d67","field":"theme","value":"space","was":null,"by":"a test","span":null,"boundaries_s":[]}');
CREATE TABLE header (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL);
INSERT INTO "header" VALUES(1,'{"format":1,"package_version":"0.1.0","videos":"/raw","settings":{"until":"annotate","preset":"default","limits":{"min_lines":100.0,"min_length_s":4.0,"max_black":0.2,"max_bad_exposure":0.5,"max_frozen":0.6,"min_sharpness":0.09,"min_difference":10.0,"max_cuts":0.0,"min_speed":0.02,"max_chaos":1.0,"min_progress":12.0,"max_crowd":0.5,"min_subject":0.5,"min_action":0.5,"min_events":1.0,"min_event_s":1.5,"merge_above":0.5},"split_shots":false,"judge":"hf:scripted","precision":"float32","clips":false,"test_share":0.2,"seed":0},"instruments":{"vitals":"1","activity":"1","duplicates":"1","cuts":"6","motion":"3","judge":"stringer (''clear main subject'', ''distinct action'') None","questions":"d045b139e32f95e9","change points":"3","camera":"5","focus":"1.1.1","scale":"3","angle":"3.2.1.2","facebook/dinov2-small":"ed25f3a31f01632728cabb09d1542f84ab7b0056","google/siglip2-base-patch16-224":"75de2d55ec2d0b4efc50b3e9ad70dba96a7b2fa2","facebook/detr-resnet-50":"1d5f47bd3bdd2c4bbfa585418ffe6da5028b4c0b"},"spent":null}');
CREATE TABLE revisions (revision TEXT PRIMARY KEY, json TEXT NOT NULL);
INSERT INTO "revisions" VALUES('478ff578798a56d3e7cc','{
  "uuid": "b9d9a8f6-addb-54d5-86d5-fe03cf659d67",
  "source_file": "走路.mp4",
  "total_events": 3,
  "global_prompt": {
    "background": "stringer sees 0 s on",
    "theme": "stringer sees 0 s on",
    "style": "stringer sees 0 s on",
    "shot_type": "medium full shot, eye level",
    "camera_movement": "The camera is static.",
    "lighting": "stringer sees 0 s on",
    "atmosphere": "stringer sees 0 s on",
    "subject_profile": "stringer sees 0 s on",
    "short_caption": "Stringer sees 0 s on.",
    "middle_caption": "Stringer sees 0 s on.",
    "long_caption": "Stringer sees 0 s on."
  },
  "events": [
    {
      "event_id": 1,
      "start_time": 0.0,
      "end_time": 2.0,
      "duration": 2.0,
      "filename": "b9d9a8f6-addb-54d5-86d5-fe03cf659d67-00.00.00.000-00.00.02.000-seg1.mp4",
      "caption": "Stringer sees 0 s on.",
      "camera_motion_label": "",
      "camera_motion_desc": "The camera is static.",
      "focus_shift": null,
      "has_appearance": false,
      "has_disappearance": false,
      "has_camera_motion": false,
      "is_multi_person": false,
      "has_environmental_change": false,
      "has_lighting_change": false,
      "has_animal": false,
      "has_cooking": false,
      "has_sports": false,
      "has_travel": false,
      "has_child": false,
      "vbench_scores": {
        "subject_consistency": 0.9344,
        "background_consistency": 0.9812,
        "temporal_flickering": 0.9831,
        "motion_smoothness": 0.9973,
        "aesthetic_quality": 0.5496,
        "imaging_quality": 0.6938
      },
      "written_by": {
        "caption": "model",
        "camera_motion_label": "model",
        "camera_motion_desc": "model",
        "focus_shift": "model",
        "has_appearance": "model",
        "has_disappearance": "model",
        "has_camera_motion": "model",
        "is_multi_person": "model",
        "has_environmental_change": "model",
        "has_lighting_change": "model",
        "has_animal": "model",
        "has_cooking": "model",
        "has_sports": "model",
        "has_travel": "model",
        "has_child": "model",
        "vbench_scores": "model"
      }
    },
    {
      "event_id": 2,
      "start_time": 2.0,
      "end_time": 5.0,
      "duration": 3.0,
      "filename": "b9d9a8f6-addb-54d5-86d5-fe03cf659d67-00.00.02.000-00.00.05.000-seg2.mp4",
      "caption": "Stringer sees 2 s on.",
      "camera_motion_label": "",
      "camera_motion_desc": "The camera is static.",
      "focus_shift": null,
      "has_appearance": false,
      "has_disappearance": false,
      "has_camera_motion": false,
      "is_multi_person": false,
      "has_environmental_change": false,
      "has_lighting_change": false,
      "has_animal": false,
      "has_cooking": false,
      "has_sports": false,
      "has_travel": false,
      "has_child": false,
      "vbench_scores": {
        "subject_consistency": 0.9546,
        "background_consistency": 0.9805,
        "temporal_flickering": 0.9836,
        "motion_smoothness": 0.9975,
        "aesthetic_quality": 0.6001,
        "imaging_quality": 0.6719
      },
      "written_by": {
        "caption": "model",
        "camera_motion_label": "model",
        "camera_motion_desc": "model",
        "focus_shift": "model",
        "has_appearance": "model",
        "has_disappearance": "model",
        "has_camera_motion": "model",
        "is_multi_person": "model",
        "has_environmental_change": "model",
        "has_lighting_change": "model",
        "has_animal": "model",
        "has_cooking": "model",
        "has_sports": "model",
        "has_travel": "model",
        "has_child": "model",
        "vbench_scores": "model"
      }
    },
    {
      "event_id": 3,
      "start_time": 5.0,
      "end_time": 7.0,
      "duration": 2.0,
      "filename": "b9d9a8f6-addb-54d5-86d5-fe03cf659d67-00.00.05.000-00.00.07.000-seg3.mp4",
      "caption": "Stringer sees 5 s on.",
      "camera_motion_label": "",
      "camera_motion_desc": "The camera is static.",
      "focus_shift": null,
      "has_appearance": false,
      "has_disappearance": false,
      "has_camera_motion": false,
      "is_multi_person": false,
      "has_environmental_change": false,
      "has_lighting_change": false,
      "has_animal": false,
      "has_cooking": false,
      "has_sports": false,
      "has_travel": false,
      "has_child": false,
      "vbench_scores": {
        "subject_consistency": 0.9183,
        "background_consistency": 0.9706,
        "temporal_flickering": 0.9908,
        "motion_smoothness": 0.9975,
        "aesthetic_quality": 0.5963,
        "imaging_quality": 0.6612
      },
      "written_by": {
        "caption": "model",
        "camera_motion_label": "model",
        "camera_motion_desc": "model",
        "focus_shift": "model",
        "has_appearance": "model",
        "has_disappearance": "model",
        "has_camera_motion": "model",
        "is_multi_person": "model",
        "has_environmental_change": "model",
        "has_lighting_change": "model",
        "has_animal": "model",
        "has_cooking": "model",
        "has_sports": "model",
        "has_travel": "model",
        "has_child": "model",
        "vbench_scores": "model"
      }
    }
  ],
  "vbench_scores": {
    "subject_consistency": 0.9415,
    "background_consistency": 0.9804,
    "temporal_flickering": 0.9854,
    "motion_smoothness": 0.9974,
    "aesthetic_quality": 0.5846,
    "imaging_quality": 0.6751
  },
  "written_by": {
    "background": "model",
    "theme": "model",
    "style": "model",
    "shot_type": "model",
    "camera_movement": "model",
    "lighting": "model",
    "atmosphere": "model",
    "subject_profile": "model",
    "short_caption": "model",
    "middle_caption": "model",
    "long_caption": "model",
    "vbench_scores": "model",
    "boundaries": "model"
  },
  "revision": "478ff578798a56d3e7cc"
}
');
INSERT INTO "revisions" VALUES('da3ca6440b2d9ab2fe4b','{
  "uuid": "b9d9a8f6-addb-54d5-86d5-fe03cf659d67",
  "source_file": "走路.mp4",
  "total_events": 3,
  "global_prompt": {
    "background": "stringer sees 0 s on",
    "theme": "space",
    "style": "stringer sees 0 s on",
    "shot_type": "medium full shot, eye level",
    "camera_movement": "The camera is static.",
    "lighting": "stringer sees 0 s on",
    "atmosphere": "stringer sees 0 s on",
    "subject_profile": "stringer sees 0 s on",
    "short_caption": "Stringer sees 0 s on.",
    "middle_caption": "Stringer sees 0 s on.",
    "long_caption": "Stringer sees 0 s on."
  },
  "events": [
    {
      "event_id": 1,
      "start_time": 0.0,
      "end_time": 2.0,
      "duration": 2.0,
      "filename": "b9d9a8f6-addb-54d5-86d5-fe03cf659d67-00.00.00.000-00.00.02.000-seg1.mp4",
      "caption": "她向右走。",
      "camera_motion_label": "",
      "camera_motion_desc": "The camera is static.",
      "focus_shift": null,
      "has_appearance": false,
      "has_disappearance": false,
      "has_camera_motion": false,
      "is_multi_person": false,
      "has_environmental_change": false,
      "has_lighting_change": false,
      "has_animal": false,
      "has_cooking": false,
      "has_sports": false,
      "has_travel": false,
      "has_child": false,
      "vbench_scores": {
        "subject_consistency": 0.9344,
        "background_consistency": 0.9812,
        "temporal_flickering": 0.9831,
        "motion_smoothness": 0.9973,
        "aesthetic_quality": 0.5496,
        "imaging_quality": 0.6938
      },
      "written_by": {
        "caption": "person",
        "camera_motion_label": "model",
        "camera_motion_desc": "model",
        "focus_shift": "model",
        "has_appearance": "model",
        "has_disappearance": "model",
        "has_camera_motion": "model",
        "is_multi_person": "model",
        "has_environmental_change": "model",
        "has_lighting_change": "model",
        "has_animal": "model",
        "has_cooking": "model",
        "has_sports": "model",
        "has_travel": "model",
        "has_child": "model",
        "vbench_scores": "model"
      }
    },
    {
      "event_id": 2,
      "start_time": 2.0,
      "end_time": 5.0,
      "duration": 3.0,
      "filename": "b9d9a8f6-addb-54d5-86d5-fe03cf659d67-00.00.02.000-00.00.05.000-seg2.mp4",
      "caption": "Stringer sees 2 s on.",
      "camera_motion_label": "",
      "camera_motion_desc": "The camera is static.",
      "focus_shift": null,
      "has_appearance": false,
      "has_disappearance": false,
      "has_camera_motion": false,
      "is_multi_person": false,
      "has_environmental_change": false,
      "has_lighting_change": false,
      "has_animal": false,
      "has_cooking": false,
      "has_sports": false,
      "has_travel": false,
      "has_child": false,
      "vbench_scores": {
        "subject_consistency": 0.9546,
        "background_consistency": 0.9805,
        "temporal_flickering": 0.9836,
        "motion_smoothness": 0.9975,
        "aesthetic_quality": 0.6001,
        "imaging_quality": 0.6719
      },
      "written_by": {
        "caption": "model",
        "camera_motion_label": "model",
        "camera_motion_desc": "model",
        "focus_shift": "model",
        "has_appearance": "model",
        "has_disappearance": "model",
        "has_camera_motion": "model",
        "is_multi_person": "model",
        "has_environmental_change": "model",
        "has_lighting_change": "model",
        "has_animal": "model",
        "has_cooking": "model",
        "has_sports": "model",
        "has_travel": "model",
        "has_child": "model",
        "vbench_scores": "model"
      }
    },
    {
      "event_id": 3,
      "start_time": 5.0,
      "end_time": 7.0,
      "duration": 2.0,
      "filename": "b9d9a8f6-addb-54d5-86d5-fe03cf659d67-00.00.05.000-00.00.07.000-seg3.mp4",
      "caption": "Stringer sees 5 s on.",
      "camera_motion_label": "",
      "camera_motion_desc": "The camera is static.",
      "focus_shift": null,
      "has_appearance": false,
      "has_disappearance": false,
      "has_camera_motion": false,
      "is_multi_person": false,
      "has_environmental_change": false,
      "has_lighting_change": false,
      "has_animal": false,
      "has_cooking": false,
      "has_sports": false,
      "has_travel": false,
      "has_child": false,
      "vbench_scores": {
        "subject_consistency": 0.9183,
        "background_consistency": 0.9706,
        "temporal_flickering": 0.9908,
        "motion_smoothness": 0.9975,
        "aesthetic_quality": 0.5963,
        "imaging_quality": 0.6612
      },
      "written_by": {
        "caption": "model",
        "camera_motion_label": "model",
        "camera_motion_desc": "model",
        "focus_shift": "model",
        "has_appearance": "model",
        "has_disappearance": "model",
        "has_camera_motion": "model",
        "is_multi_person": "model",
        "has_environmental_change": "model",
        "has_lighting_change": "model",
        "has_animal": "model",
        "has_cooking": "model",
        "has_sports": "model",
        "has_travel": "model",
        "has_child": "model",
        "vbench_scores": "model"
      }
    }
  ],
  "vbench_scores": {
    "subject_consistency": 0.9415,
    "background_consistency": 0.9804,
    "temporal_flickering": 0.9854,
    "motion_smoothness": 0.9974,
    "aesthetic_quality": 0.5846,
    "imaging_quality": 0.6751
  },
  "written_by": {
    "background": "model",
    "theme": "person",
    "style": "model",
    "shot_type": "model",
    "camera_movement": "model",
    "lighting": "model",
    "atmosphere": "model",
    "subject_profile": "model",
    "short_caption": "model",
    "middle_caption": "model",
    "long_caption": "model",
    "vbench_scores": "model",
    "boundaries": "model"
  },
  "revision": "da3ca6440b2d9ab2fe4b"
}
');
CREATE TABLE stills (take TEXT PRIMARY KEY, json BLOB NOT NULL);
INSERT INTO "stills" VALUES('e3ba03ce-76fa-53f1-b811-5b7b16122169',X'5B7B2274696D655F73223A302E302C2270696374757265223A7B226A706567223A225F396A5F34414151536B5A4A5267414241514141415141424141445F3277424441414D4341674D4341674D4441774D4541774D45425167464251514542516F484277594944416F4D4441734B4377734E44684951445134524467734C4542595145524D55465255564441385847425955474249554652545F3277424441514D454241554542516B4642516B554451734E464251554642515546425155464251554642515546425155464251554642515546425155464251554642515546425155464251554642515546425155464251554642545F7741415243414261414B41444153494141684542417845425F38514148774141415155424151454241514541414141414141414141414543417751464267634943516F4C5F3851417452414141674544417749454177554642415141414146394151494441415152425249684D5545474531466842794A7846444B426B61454949304B78775256533066416B4D324A7967676B4B4668635947526F6C4A69636F4B536F304E5459334F446B3651305246526B644953557054564656575631685A576D4E6B5A575A6E61476C7163335231646E643465587144684957476834694A69704B546C4A57576C35695A6D714B6A704B576D7036697071724B7A744C57327437693575734C44784D584778386A4A79744C54314E585731396A5A32754869342D546C3575666F3665727838765030396662332D506E365F38514148774541417745424151454241514542415141414141414141414543417751464267634943516F4C5F385141745245414167454342415144424163464241514141514A3341414543417845454253457842684A425551646863524D694D6F454946454B526F62484243534D7A55764156596E4C524368596B4E4F456C3852635947526F6D4A7967704B6A55324E7A67354F6B4E4552555A4853456C4B55315256566C64595756706A5A47566D5A326870616E4E3064585A3365486C36676F4F456859614869496D4B6B704F556C5A61586D4A6D616F714F6B7061616E714B6D7173724F3074626133754C6D367773504578636248794D6E4B3074505531646258324E6E613475506B3565626E364F6E7138765030396662332D506E365F396F4144414D4241414952417845415077443547436363696A79783656654D517A3070766C5A7237697838397A465062676344384B545A6D74473167486E675937482D5651744831724C65546A324E5073706C497830316F7661726D7A3170724A7A546143355261506D6F32546E46587A46576C346E5330743961545449724F356A61434C4832686B777248626B5F5F72726C725968555846507164464F6D36696475687A625267696F326A71343866705552544272714D536F30645273707A69726A703656467335484652596D355775725753326D654B56536B6948444B656F4E56486A726F5F4655665F453775575F7646585F4E51663631694F6C5243584E464E6C79566D305A37782D315633546D7446342D3156354938357074434B58456246735A4F4342374773344B4A544957787778786B653961725137354655384C676B6E36665F414B367A32487A537168776478497A586C79556564706E5A46766C5452556B51527A5935334D436566595F5F414636514C7A556B6B5A44717A444C41386E36305932354A48466155313774694A5F4565312D5366536B4D4A486174417863644B613057525830466A79726B466A466D354879357744782D465644465472325334676B7862763562434E6D4C6264785F7A317164554A51452D6D54584A4670315A727462395470617454695F5839436D3056526D4D6972786A39716A614C6B31717949736F6D4D344F426B39713965386365483075644E4D7958524D6E3263507343484A7775636450777279735737534F4647526B347A36563764725F414965764C3777646232786B4B3355656E4B7A506E30786E70375638766D73705171553750722D71505A7753546A4D2D6669674E524D6D4B757444673441714E30723649386B6F756C5246633164654F6F5A457743514D65394A67745335347569323671474134613368623834317241646661746E576E6C655F565A58387A4E7645564A474D4459426A394B7A57537565672D616C466F32714B30325558536F4854327139496C514F6D61324D7A4D7545414B6E6E505448725F6E4655574732655849775467345F4374686F387A52735679717475503077616F334D514D3459446275584A41376E505F313638366431555F72736455624F4A6D584A44786E792D334A5073446D6D544954475642777834483431666B68526C785F3961717359567A454E7739632D764652644C6D544B73335A6F2D67444478545767347A576D594F50576F5F493976307236513863345F57344C74353544626C5169786A656478427257534537464A50616B766F566153354C4E7434494139526A425F6C5767734756515937567855306C556C4C75644D395952526E2D546B564730504E615477597149776E30725A73694B4B4D634F4A5534376976704E3751663242624F674264744E5A4357506241503534427235376768335478676A6A6350353139432D4D394D68306A3462365A4D69736D2D335273716564784946664935795F77423552586E2D7150637748777A5A38765352484A343471744A4657724A44313471744A4458314235466A4E61504846563530776A6653744A346172545135556739366D577A476C716A4B6470357233664D637235595651546B67446F4B47544861724D69596D5441774D45554F6C63314263734C47315857567A506B5446566E546972386931586B5869746D7A4F786E74477A426C58494A785F4F71313944354D71727877474249373950384B314931784A6E476363344866484E554C7841504B4A42355939666F61383271337A3650736463463775706D545248444538676446486571717154492D593867646832796331707A4B514D646A30714C4F636A4135782D4E597A557562526D6B57726248306C396D7068745F57746357756531527977434E575939414D313943366D683543676356645235677544355259475468383537394B316F376235552D67714335737050374D423368454A5835534F51636A6D746D4F337769353942584A536D2D5A6E544F4B736A4D653247633141384F63385972596543713778656F72666D497459726164705574394F4669777241384673343364682D4A3472324C346B2D4B594C6E3453574B5353527776456B63456B6735327475414746366E6E4F61344434655F77426D7038527643635771337773726558556F646B5A6B525463507641564147497A383233706E6B5637782D3148344C30375750414E5F424E627261584E6C44484C6258516969575173574F537A496F6249413763484E6641357A557279786359725A57745F58716655356653707644796D5F6D664A6277644D63676745483142354271764C42576B495248484847704A574E46514539534141503656444A48754A7237614D335A5833506D334658304D69534C46564C68503362646A6974575A4F5456473551655733304E45706536775564544875454B544A67665530726A3271533851376C4A4F414F663555534C785850536C7561314673555A46354E565A6175796743716B31624E6D5669735076644366596461683171645473565647784A416D5233375A5F4D31617468757534783079324B72616A614662446378777A7547416267375166545F41443072793851343832766B64744B397444503367456267446A6A6D6A597354463871775052636450725530646D62776E61364268337A6D6E746F307543757778736E336D5A675166773756446C5454566D4E633974556655545237526E745654557835656D584D6D4F524733387174365A65326D726D533167755933754555794B67504C4164515077355F437258694C536E73725A496E5F646F6F6A4D6B6A4841424F47786E36477569654D67766476715444437A667657304F49756B746D73565974766B4F4D67452D76705732304F455436566E6174653238554564756741594664725A474747527A57685064526741686756596347696C57764A5F494A30576B6943526364366E3066514C725837314C6532544F534E3868345642366B31566C6E514C6B736F48715458612D455A6C302D79514F647355767A75366F654D35786B2D6D503531785A6E6D4C7756446E68385430523950777A6B4B7A76472D79714F304971375F7741766D654A66476651415955315F52354459654F6644313546635277524179744C464751496A466E7074596279754F5353543272693576326976695F342D385732656D61726350654F535970725361334553796F426C6B4934436A6A6F754D4544307233377878344474504864693873706547356963684C32314F325248586F7750315F6B4B345366776834736E7347733338583356323054744C4D393162426E696A3547566B4A4A795353507837357235536A6D464773756574385350734D793451786D45726375466436636E707261312D6A4E472D7333743970614A346B6B4756443952366A50714F682D6C554748424A3656314D466C46592D454C48544A70356269525970486A6B6D4F584D6732735354376A4E633765526D43326A334442666D767163446D4B786C4C6E7462577838566E6D527A7962452D776C4C6D54536166725F414D457A4A56794B6F7A4C6E494E61414F35746E63315475596D6A6B49492D596471394756583357664F4B6E716A4C766F56434669754D647172794D416F2D6C58377468746B476335724B6C664B3168536E377A5264534F69495A6E484E55706E786D704A70426B6A4E554A356746505053756E6D5A68796B316C4F73576F577A734D7173696B6A327A5550694F637A793353787973566951716D44786744722D505838616F4336557A49436543777A6D746D3574374B4E4C754765354B53794D794B493033664B70495F6E5F4B764F727A536D37396A71707864766D633749376256595A436E304E506C314353614A59325A69463746754B334E4A307A53312D7A47367673527647486B6A2D3651634467396657747554545F43624B776A65386A4F44746157494971633845747A75347166724D457668663344644F586339682D4258784F7466435F6A66547272556B4770716B6F62374D30616D4E514F5353784765414477507A72652D504878663033346C2D4B457639507446734E50755556346F4E5F79497741446772304233416E6A7352586848686A355A697734624235485773725470476459777A46683536384531345654445257496C5854315353506470566D3653703230507166776E2D7A5F715F6A6A774664654C4958745F4A736F5856766E47334A2D56574750515A4F5061764250455773543648664E6252794D7A78486276494B6A6A325F787237332D416B72702D7A313431695632574A4C4A6469413456666B666F4F316641486A646A4C647A73354C74356835626B31354F54593274577846574E5356315F775776304F6E4730594B6D6D6C61332D534D71373857586C797053575973703669767054585F45647463614245396B374D6B64716B49456362465474474F65506239612D527050766D76706E7774495F5F43757263376A6C7259626A6E72303631335A394A796A54587166642D4873597871346958583366314C486754587448625147766453664D655745466F4132387557594847474147447953633864733472715068483467676277683853477631745F4D76744D6352527541587A42424A49443741794B6872783357574E766F56704845544647307A626B5467486B3952586F5F772D7449452D4733784964595931654C5370664C594941557A424C6E42375A774D5F5156795F575F724D614E4E51556557367575756C6A36374D7376574570596D764B704B584F34757A656931766F664B58784D2D50666962566669425A77364F6954707050794333746F53566E4344353977586B72745842493577447A337276664350376475712D49746361322D494867725139653845794B73553970706D6E694334735536435343634865474858356D49503431535F594A52585F41476774576C5A515A595F434F75534935487A4B333253556267657877534D317876774E74347050676C38544A476A5270465350446C51534F5057766F597853562D702D425969764F7455664D39467375793749394C2D49316E7032672D4A486730545578714F69584D6158656E333547444E4134334957783059637177374D7046647A34512D446D76654C5F4246373472744E6B74747036465A33336767456B42577A394D352D6E7658694767757A5F4437775957597366734D6F79546E6758553242583035384E7451757262774C72317644637A52575F77426C552D556B68435A3273656734363831356D5A5971726836554A5533757A72776C4B4652766D52385F616A4A48613231787444537647634D2D506C4A397135533531615654386E3656364E3472525434666A636746326D6B4C4E6A6B384472586C745F38414C75787878327232634E55626432655A58696C6F6943343157544233395457612D70633157756966577162646139486D5A78476762395A4A6C4F4D5949727076466B627072306773777537727552766D555979634430355053754958714B367A784163366C71685056664A78375A6A584F4B34367A3939507966364852542D45353972743543554763676E4348767A5F414470763275615445654749587365695F774346574C39464E6A61755642646E664C5935504E64743432686A587768415169676A793859485449357149314C4B4B734B556457665F32513D3D227D7D5D');
CREATE TABLE written (name TEXT, sha256 TEXT, PRIMARY KEY (name, sha256));
INSERT INTO "written" VALUES('annotations.json','ceb5cfaa0ab8fd795e92fa920dce8b93149cbfce259f06deff09f08946081987');
INSERT INTO "written" VALUES('suite.train.jsonl','6f3f6f5d6aa69b87fc727adf6c15c222442fe980f80bba24d2c941b68f7cbca1');
INSERT INTO "written" VALUES('suite.jsonl','6f3f6f5d6aa69b87fc727adf6c15c222442fe980f80bba24d2c941b68f7cbca1');
INSERT INTO "written" VALUES('funnel.html','5924d6fe7d602dd4cc16bd6b141fd82a0fea4aa92301304af9d428731370e70c');
INSERT INTO "written" VALUES('funnel.zh.html','15e4df87c500c00521ae7154d8c6747219a51be47aafe158870f59b53e40213c');
INSERT INTO "written" VALUES('annotations.json','e236b827cc35d9200e114b8d9df68a3bdda228ab59f808d0058e750a538a3602');
INSERT INTO "written" VALUES('suite.test.jsonl','e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855');
INSERT INTO "written" VALUES('suite.train.jsonl','59a37a6970dbcd467166c8b7b58add35b5a358c0633465ec7963c3a4cbaf8500');
INSERT INTO "written" VALUES('suite.jsonl','59a37a6970dbcd467166c8b7b58add35b5a358c0633465ec7963c3a4cbaf8500');
INSERT INTO "written" VALUES('split.json','3ec63ca6b9022c7dda685b0150fd662d9013190d724819edbd2376112c9568a0');
INSERT INTO "written" VALUES('videos.csv','094ca38e3975b8329b1b286d2924c03747b553a7eb64e5bf105b9bf06b06fedc');
INSERT INTO "written" VALUES('dataset.json','544172bf6c3e630371d90f164eb3c53f36161ae243f36ff0c360a784fee62654');
INSERT INTO "written" VALUES('funnel.html','289412caafdb9ea6ce7c41e6190a794f3d039233285c034b2d050dbdb8ecda3f');
INSERT INTO "written" VALUES('funnel.zh.html','e5428d78a2b00925607b02b0e6b15a6276aa0f55fac143a5f8d7ca75ad3808d4');
COMMIT;
PRAGMA user_version = 1;
