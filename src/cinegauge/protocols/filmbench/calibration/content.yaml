claims:
  source: judge, yes/no odds
  tested: >-
    With the default judge only: on true and false claims about rendered and real shots, and,
    as part of its axis, against people's ratings of single-shot clips.
  reads: >-
    The mean probability that three frames show each short claim. It sees what is in the frames,
    and little of how things move or which layer they are in.
  edges: [0.2, 0.4, 0.6, 0.8]
  derivation: The reading is the expected share of claims shown, cut into equal fifths.
expression:
  source: judge, yes/no odds
  tested: With the default judge only, on rendered shots. Not against people's ratings.
  reads: >-
    The mean probability that three frames show each feeling, or 0 if no character is there.
    It tells a smile from a serious face; finer feelings are untested.
  edges: [0.2, 0.4, 0.6, 0.8]
  derivation: A probability, cut into equal fifths.
headcount:
  source: DETR people count
  tested: On a planted fault in rendered shots. Not against people's ratings.
  reads: >-
    The smaller over the larger of the people asked for and the people detected. Small figures
    are never too many. Stylised people can go undetected.
  edges: [0.25, 0.5, 0.66, 1.0]
  derivation: Follows the anchors. Exact is 5, two for three is 4, and half or double is 3.
