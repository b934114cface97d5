protocol: story
name: Story
top: 100
notice: >-
  The story scores are cinegauge's own readings of five dimensions on which people rank films. Use
  them to order the videos of one script: their level has no meaning.
metrics:
  - id: prompt_alignment
    name: Prompt alignment
    reads: >-
      For each shot, the judge's probability that it shows its text, whole and claim by claim. For a
      long take, that each event takes place. Camera directions are left to FilmBench.
    question: Does it show the events, characters, actions, things, feelings and place asked for?
    anchors:
      - It shows something else.
      - The subject or the place is there, and little more.
      - The main thing asked for is there, and much else is not.
      - All is there but a detail.
      - All is there, as it was meant.
  - id: narrative
    name: Narrative
    reads: >-
      For each shot after the first, whether it belongs after the one before, moves, is entered
      without a slip and keeps a place that they share. For a long take, order and transitions. It
      does not follow cause and effect.
    question: >-
      Does the story move on clearly, with events in order, each state following from the last, and
      no jolt within or between shots?
    anchors:
      - No story can be followed, or nothing happens.
      - The pieces are related, and do not add up.
      - The story can be followed, with a gap or a jolt.
      - It moves on clearly, with one small lapse.
      - Each moment follows from the one before.
  - id: character_consistency
    name: Character consistency
    reads: >-
      How alike each recurring character is from shot to shot, in person and in dress. In a single
      shot, from frame to frame. It often misses a lookalike.
    question: Does each character keep the same face, build, clothes, colours and role?
    anchors:
      - A character is missing, or is plainly someone else.
      - The kind of character stays, and the face or dress does not.
      - It is the same character, with changes that draw the eye.
      - Only a detail changes.
      - Nothing changes that the story does not change.
  - id: style_consistency
    name: Style consistency
    reads: >-
      Whether the medium, such as live action or anime, stays the same, and the colour within a shot
      and a scene; and whether the medium and colours are those asked for. It does not read mood.
    question: >-
      Is it in the style that the story asks for, if it asks for one, with one way of drawing, one
      palette, light and level of detail throughout? A scripted change of place or time is no fault.
    anchors:
      - The style is wrong, or changes outright.
      - It seems cut together from different films.
      - It is one film, with a plain jump in colour, light or detail.
      - It holds, with a slight drift.
      - It is one style, and the one asked for.
  - id: aesthetics
    name: Aesthetics
    reads: >-
      For each shot, the judge's odds that the picture is clear and undistorted, and SigLIP 2's that
      it is handsome and clean, less any flicker. It knows little of anatomy, and nothing of motion.
    question: >-
      Is the picture clear, well composed, well lit and steady, with no visible defect?
    anchors:
      - Defects make it hard to watch.
      - Blur, flicker or deformity draws the eye throughout.
      - It is passable, with visible defects.
      - It is pleasing, with a small defect.
      - It is handsome and clean.
