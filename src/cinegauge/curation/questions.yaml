# What the judge is asked. An entry with `words` is answered in prose, and any other by yes or no.
# `ask` goes to every judge. `large` and `small` go to one that can grade, or cannot, in its place.
# A small judge is made to go on from `opening`, which keeps it to the point.

briefing: >-
  There is no script. The frames come from one unbroken take of footage that is being annotated
  for a dataset. Describe only what the frames show, in the present tense, and name no real person.
  An event is an action with one small intention and one set of objects handled, which a short
  phrase can describe. A new event starts where the intention, the object or the functional place
  changes, where a result is reached, or at a clear pause.

# A small judge answers only what is concrete. The likeliest yes of `measure/...` stands for all.
content:
  crowd:
    large: Is this mainly a crowd, in which no one person or small group stands out as the subject?
    small: Is there a large crowd of people?
  subject:
    large: Is there a clear main subject, such as a person, an animal or a vehicle?
  subject/person: {small: "Is there a person?"}
  subject/hand: {small: "Is there a hand?"}
  subject/animal: {small: "Is there an animal?"}
  subject/vehicle: {small: "Is there a vehicle?"}
  action:
    large: Does a subject perform at least one distinct action, however small?
  action/person: {small: "Does this video show: someone doing something?"}
  action/animal: {small: "Does this video show: an animal doing something?"}

subject:
  subject:
    small: Who or what is the main subject?
    opening: The main subject is
    words: 5
  # It names a person even in an empty room, unless it is asked whether there is one.
  person: {small: "Is there a person?"}
  animal: {small: "Is there an animal?"}

naming:
  caption:
    large: Say in one sentence who does what in this event. Leave out the camera and the setting.
    small: Describe what happens in one short sentence.
    opening: The video shows
    words: 20

action:
  caption:
    small: What action does the {noun} perform?
    opening: The {noun}
    words: 20

boundary: >-
  A boundary between two events is proposed at {time_s:.2f} s.
  Before it: {before}
  After it: {after}

# A yes to any of these joins the two sides.
merging:
  same event:
    large: Does one event go on across the boundary, with the same intention, objects and place?
    small: Is the subject doing the same thing in all of these frames?
  chain:
    large: >-
      Are the two sides an unbroken chain of movements to one end, as when someone reaches for a
      pen and writes?
    small: Do these frames show one unbroken movement to one end?
  coordinated:
    large: Are the two sides actions that are done together, by one subject or by several?
    small: Are the actions in these frames done together, as one?
  camera:
    large: Is it only the camera that changes at the boundary, while the action goes on as before?
    small: Does only the camera move between these frames?
  gesture:
    large: Is the change at the boundary only a gesture made by someone who goes on speaking?
    small: Is someone speaking and gesturing in all of these frames?

flags:
  has_animal: {ask: "Is there an animal?"}
  has_cooking: {ask: "Is someone cooking or preparing food or drink?"}
  has_sports: {ask: "Is someone doing a sport or exercising?"}
  has_travel: {ask: "Is someone travelling or sightseeing?"}
  # For a small judge, the detector's findings stand.
  has_child: {large: "Is there a child?"}
  is_multi_person: {large: "Do two or more people take part, leaving out any in the background?"}
  has_appearance: {large: "Does a person, an animal or a main object come into view?"}
  has_disappearance: {large: "Does a person, an animal or a main object go out of view?"}
  has_environmental_change: {large: "Does the place change, or something in the surroundings?"}

attributes:
  background:
    ask: Describe the setting in one sentence.
    opening: The scene is set in
    words: 20
  subject_profile:
    ask: What does the main subject look like?
    opening: The main subject is
    words: 20
  theme:
    large: What is the theme of this video, in a few words?
    words: 4
  style:
    large: What is the visual style and medium of this video, in a few words?
    words: 6
  lighting:
    ask: Describe the lighting.
    opening: The lighting is
    words: 15
  atmosphere:
    ask: What is the mood of this video?
    opening: The atmosphere is
    words: 10

captions:
  short_caption:
    large: Caption the whole take in one sentence, giving its subject and main action.
    small: Describe what happens in one short sentence.
    opening: The video shows
    words: 20
  middle_caption:
    large: Caption the whole take, giving its subjects, its setting and what happens.
    small: Describe this video in detail.
    opening: The video shows
    words: 80
  long_caption:
    large: >-
      Caption the whole take in full, giving its subjects, setting, light and mood, each event in
      order, and the camera as the briefing gives it.
    words: 200

# With a small judge, or none, the theme is the one of these that SigLIP 2 finds nearest.
themes:
  - office work
  - a conversation
  - family life at home
  - cooking and food
  - crafts and making things
  - manual work
  - shopping
  - school and study
  - medicine and science
  - sport and exercise
  - dance
  - music
  - a party or celebration
  - romance
  - fashion and beauty
  - travel and the outdoors
  - driving and transport
  - people walking
  - animals
  - a fight or battle
  - fantasy or science fiction
