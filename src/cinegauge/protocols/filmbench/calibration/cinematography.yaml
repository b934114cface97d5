scale:
  source: the scale operator
  tested: Against stills that a person labelled.
  reads: One minus the distance from the scale asked for, over the seven steps of the range.
  edges: [0.5, 0.643, 0.786, 0.929]
  derivation: Follows the anchors. A grade is lost for each step, to the nearest whole one.
camera:
  source: the camera operator
  tested: On rendered 3D shots and eight generated moves. Not against labelled real footage.
  reads: >-
    The mean credit for the moves asked for: 1 for the move, or its twin where a flat scene cannot
    decide; 0.5 for a related move, or a slow drift when asked to hold; 0.25 for another move; 0 for
    the opposite or none. An unasked move caps it at 0.75. Speed and order are shown, not scored.
  edges: [0.2, 0.4, 0.7, 0.9]
  derivation: Follows the anchors. One of two moves, at 0.625, is grade 3.
angle:
  source: the angle operator
  tested: On rendered and transformed frames, and against prompts. No person's labels were at hand.
  reads: >-
    1 for the height asked for; 0.75 a step off on the same side of eye level; 0.5 two steps off; 0.25
    for eye level against low or high; else 0. A cant that is asked for counts as much.
  edges: [0.2, 0.4, 0.7, 0.9]
  derivation: Follows the anchors, a grade for each step of credit.
composition:
  source: the composition operator
  tested: On rendered and transformed frames. No person's labels were at hand.
  reads: &by_labels >-
    The mean credit for the labels asked for: 1 if found, 0.5 for a neighbouring one, 0 for an
    opposite one, and else 0.25. One that is there but does not lead gets its support, up to 0.75.
  edges: [0.2, 0.4, 0.7, 0.9]
  derivation: Follows the anchors, a grade for each step of credit.
focus:
  source: the focus operator
  tested: On rendered defocus, and against prompts. No person's labels were at hand.
  reads: *by_labels
  edges: [0.2, 0.4, 0.7, 0.9]
  derivation: Follows the anchors, a grade for each step of credit.
color:
  source: the colour operator
  tested: On graded frames, and against prompts. No person's labels were at hand.
  reads: *by_labels
  edges: [0.2, 0.4, 0.7, 0.9]
  derivation: Follows the anchors. One of two qualities, at 0.625, is grade 3.
