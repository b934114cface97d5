identity:
  source: DINOv2 and SigLIP 2 on detected figures
  tested: >-
    It finds a gross fault in rendered shots, and often misses a like shot spliced into a
    real film. Not against people's ratings.
  reads: >-
    The geometric mean of the figures' cosine and their agreement in kind, age and hair. It
    knows no faces, so two lookalikes pass, and a cut to a hand reads low.
  edges: [0.19, 0.37, 0.54, 0.71]
  derivation: >-
    Rendered. Grade 2 begins at the median of shots with the fault, and grade 5 at the 10th
    percentile of shots without it, with equal steps between.
costume:
  source: DINOv2, SigLIP 2 and colours on detected figures
  tested: >-
    It finds a gross fault in rendered shots, and often misses a like shot spliced into a
    real film. Not against people's ratings.
  reads: >-
    The geometric mean of the figures' cosine and their agreement in garment and colours.
    A close-up that hides the clothes reads low.
  edges: [0.26, 0.39, 0.53, 0.66]
  derivation: >-
    Rendered. Grade 2 begins at the median of shots with the fault, and grade 5 at the 10th
    percentile of shots without it, with equal steps between.
place:
  source: DINOv2 outside detected figures
  tested: >-
    It finds a gross fault in rendered shots, and often misses a like shot spliced into a
    real film. Not against people's ratings.
  reads: >-
    The cosine between the sets of two shots. It tells one place from another, and does not
    check geometry. A reverse angle or a tight close-up reads low.
  edges: [0.28, 0.46, 0.64, 0.83]
  derivation: >-
    Rendered. Grade 2 begins at the median of shots with the fault, and grade 5 at the 10th
    percentile of shots without it, with equal steps between.
presence:
  source: judge, yes/no odds
  tested: With the default judge only, on rendered shots. Not against people's ratings.
  reads: >-
    The lower of the probabilities that each shot shows the prop. It sees a prop vanish, not
    one that changes its design.
  edges: [0.2, 0.4, 0.6, 0.8]
  derivation: A probability, cut into equal fifths.
place_reference:
  source: DINOv2 outside detected figures
  tested: On a planted fault in rendered shots. Not against people's ratings.
  reads: The cosine between the reference and the shot's set.
  edges: [0.12, 0.28, 0.44, 0.61]
  derivation: >-
    Rendered. Grade 2 begins at the median of shots with the fault, and grade 5 at the 10th
    percentile of shots without it, with equal steps between.
character_reference:
  source: DINOv2 and SigLIP 2 on detected figures
  tested: On a planted fault in rendered shots. Not against people's ratings.
  reads: >-
    As for identity, between the reference, or its largest figure, and the closest figure or
    the whole frame. It weighs clothes and pose with the face.
  edges: [0.16, 0.38, 0.61, 0.83]
  derivation: >-
    Rendered. Grade 2 begins at the median of shots with the fault, and grade 5 at the 10th
    percentile of shots without it, with equal steps between.
prop_reference:
  source: DINOv2 on detected objects and tiles
  tested: On a planted fault in rendered shots. Not against people's ratings.
  reads: >-
    The cosine between the reference and the closest detected object, tile or whole frame.
    A small prop that the detector does not know reads low.
  edges: [0.13, 0.25, 0.37, 0.49]
  derivation: >-
    Rendered. Grade 2 begins at the median of shots with the fault, and grade 5 at the 10th
    percentile of shots without it, with equal steps between.
