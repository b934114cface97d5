order:
  source: SigLIP 2 order test
  tested: On a planted fault in rendered shots. Not against people's ratings.
  reads: >-
    The probability that two shots fit their texts better in the scripted order than swapped.
    It does not follow cause and effect.
  edges: [0.2, 0.4, 0.6, 0.8]
  derivation: A probability, cut into equal fifths, so that an order that cannot be told is
    3.
grade:
  source: the light's CIELAB colour, outside detected figures
  tested: >-
    It finds a gross fault in rendered shots, and often misses a like shot spliced into a
    real film. Not against people's ratings.
  reads: >-
    One minus a hundredth of the distance between the light on the two sets, estimated by
    shades of grey, with lightness at half weight. A window that comes into view can read as
    a change of light, and a change of drawing style is not seen.
  edges: [0.85, 0.87, 0.89, 0.91]
  derivation: >-
    Rendered. Grade 2 begins at the median of shots with the fault, and grade 5 at the 10th
    percentile of shots without it, with equal steps between.
sharpness:
  source: edge slope at 256 lines
  tested: >-
    It finds planted blur. Its axis does not track people's ratings of picture quality.
  reads: >-
    The share of the strongest edges' slope that a one-pixel blur removes. It finds softness,
    and does not reward resolution above 256 lines. Noise reads as sharp.
  edges: [0.09, 0.2, 0.25, 0.3]
  derivation: >-
    Rendered. The median readings under a Gaussian blur of 0.8, 0.4, 0.3 and 0.2% of the frame's
    height.
lighting:
  source: spread of lightness
  tested: On real frames made too dark, too bright and flat. Not against people's ratings.
  reads: >-
    0 for a picture lost in black or white, 0.5 for a flat one and 0.75 for one that is exposed with
    some contrast, in any key. It cannot see where light comes from, and never gives the top grade.
  edges: [0.2, 0.4, 0.625, 0.875]
  derivation: Follows the anchors, with edges between the readings of the three kinds.
