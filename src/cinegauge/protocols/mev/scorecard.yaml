protocol: mev
name: MEV-Eval
top: 1
notice: >-
  MEV-Eval's arithmetic is the official one, but the questions are cinegauge's and the paper's judge
  is Gemini 2.5 Pro, so these numbers are not comparable with its table.
metrics:
  - id: eea
    name: Event execution
    reads: >-
      The share of the events that take place. A small judge is shown overlapping windows of three
      frames, and an event counts by its best window. It sees who and what is there far better than
      whether an action is carried through.
    question: >-
      Is event {number} carried out at any point? Its action must be visible, with its main subject
      or object. Give the time span in which it happens. Event {number}: {text}
  - id: eoa
    name: Event order
    reads: >-
      The share of the pairs of events that both take place, in the order asked. Each event is
      placed on its own, so nothing presumes an order.
    question: >-
      Does event {first} happen before event {second}? Answer no if either does not happen.
  - id: tga
    name: Temporal grounding
    reads: >-
      The share of the events that take place and fill most of the stretch that they were given,
      once the script's times are scaled to the video's length.
    question: From {start_s:g} to {end_s:g} s, does the video mostly show event {number}?
  - id: btc
    name: Boundary transitions
    reads: >-
      The mean grade, over 5, of the passages from one event to the next. A cut that was not asked
      for, or a frozen picture, is grade 1 under every judge. Otherwise a small judge's grade rests
      on how alike DINOv2 finds the frames across the passage, and on both events being there.
    question: >-
      How well does event {first} lead into event {second}? Weigh the sense of the change, who and
      what is there, the state of objects, the place and the camera. Drifting, stalling and
      splitting into separate scenes all count against it.
    anchors:
      - The passage is broken, or there is none, since the action stalls or never arrives.
      - One event follows the other with a plain jump in person, object, place or camera.
      - It holds together in part, with visible drift or a stall.
      - It flows, with one small lapse.
      - One event runs into the next as in a single real take.
