# How each measure's reading, from 0 to 1, becomes a grade. `edges` are where grades 2 to 5 begin.
# "Rendered" edges are printed by benchmarks/bands.py. None is fitted to people's ratings.
measures:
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
      The mean probability that three frames show each feeling, or 0 if no character is there. It
      tells a smile from a serious face; finer feelings are untested.
    edges: [0.2, 0.4, 0.6, 0.8]
    derivation: A probability, cut into equal fifths.
  presence:
    source: judge, yes/no odds
    tested: With the default judge only, on rendered shots. Not against people's ratings.
    reads: >-
      The lower of the probabilities that each shot shows the prop. It sees a prop vanish, not one
      that changes its design.
    edges: [0.2, 0.4, 0.6, 0.8]
    derivation: A probability, cut into equal fifths.
  scale:
    source: SigLIP 2 zero-shot
    tested: Against stills that a person labelled.
    reads: >-
      One minus the distance from the scale asked for, over the seven steps of the range. It leans
      to the middle, so extreme scales score low for every generator.
    edges: [0.5, 0.643, 0.786, 0.929]
    derivation: Follows the anchors. A grade is lost for each step, to the nearest whole one.
  headcount:
    source: DETR people count
    tested: &planted On a planted fault in rendered shots. Not against people's ratings.
    reads: >-
      The smaller over the larger of the people asked for and the people detected. Small figures
      are never too many. Stylised people can go undetected.
    edges: [0.25, 0.5, 0.66, 1.0]
    derivation: Follows the anchors. Exact is 5, two for three is 4, and half or double is 3.
  identity:
    source: DINOv2 on detected figures
    tested: &spliced >-
      It finds a gross fault in rendered shots, and often misses a like shot spliced into a real
      film. Not against people's ratings.
    reads: >-
      The cosine between the figures in two shots. It weighs build, hair and clothes with the face,
      so two lookalikes in one costume pass, and a cut to a hand reads low.
    edges: [0.27, 0.38, 0.48, 0.58]
    derivation: &rendered >-
      Rendered. Grade 2 begins at the median of shots with the fault, and grade 5 at the 10th
      percentile of shots without it, with equal steps between.
  costume:
    source: DINOv2 and colours on detected figures
    tested: *spliced
    reads: >-
      The geometric mean of the figures' cosine and the overlap of their lower halves' colours. A
      close-up that hides the clothes reads low.
    edges: [0.45, 0.53, 0.61, 0.68]
    derivation: *rendered
  place:
    source: DINOv2 outside detected figures
    tested: *spliced
    reads: >-
      The cosine between the sets of two shots. It tells one place from another, and does not check
      geometry. A reverse angle or a tight close-up reads low.
    edges: [0.28, 0.46, 0.64, 0.83]
    derivation: *rendered
  place_reference:
    source: DINOv2 outside detected figures
    tested: *planted
    reads: The cosine between the reference and the shot's set.
    edges: [0.12, 0.28, 0.44, 0.61]
    derivation: *rendered
  character_reference:
    source: DINOv2 on detected figures
    tested: *planted
    reads: >-
      The cosine between the reference's largest figure and the closest figure, or the whole frame.
      It weighs clothes and pose with the face.
    edges: [0.15, 0.34, 0.53, 0.72]
    derivation: *rendered
  prop_reference:
    source: DINOv2 on detected objects and tiles
    tested: *planted
    reads: >-
      The cosine between the reference and the closest detected object, tile or whole frame. A
      small prop that the detector does not know reads low.
    edges: [0.13, 0.25, 0.37, 0.49]
    derivation: *rendered
  cutting:
    source: cuts and shot alignment
    tested: Against labelled cuts, and on real films edited in known ways.
    reads: >-
      The right cuts as a share of those asked for or made. It counts cuts, and does not judge
      their rhythm.
    edges: [0.2, 0.45, 0.7, 1.0]
    derivation: Follows the anchors. All right is 5, three of four is 4, half is 3, and none is 1.
  order:
    source: SigLIP 2 order test
    tested: *planted
    reads: >-
      The probability that two shots fit their texts better in the scripted order than swapped. It
      does not follow cause and effect.
    edges: [0.2, 0.4, 0.6, 0.8]
    derivation: A probability, cut into equal fifths, so that an order that cannot be told is 3.
  grade:
    source: mean CIELAB colour outside detected figures
    tested: *spliced
    reads: >-
      One minus a hundredth of the distance between the sets' mean colours, with lightness at half
      weight. A view of another part of the set reads as a change of light, and a change of drawing style
      is not seen.
    edges: [0.85, 0.87, 0.90, 0.93]
    derivation: *rendered
  sharpness:
    source: edge slope at 256 lines
    tested: It finds planted blur. Its axis does not track people's ratings of picture quality.
    reads: >-
      The share of the strongest edges' slope that a one-pixel blur removes. It finds softness, and
      does not reward resolution above 256 lines. Noise reads as sharp.
    edges: [0.09, 0.18, 0.23, 0.28]
    derivation: >-
      Rendered. The median readings under a Gaussian blur of 0.8, 0.4, 0.3 and 0.2% of the frame's
      height.
# Logistic fits to true and false claims about rendered shots, printed by benchmarks/claims.py.
# `blind_to` has the kinds of claim that were not told from their faults, and so get no score.
embedding_curves:
  en: {midpoint: 0.071, slope: 30}
  zh: {midpoint: 0.080, slope: 35, blind_to: [emotion]}
