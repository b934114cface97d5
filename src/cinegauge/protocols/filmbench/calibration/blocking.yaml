blocking:
  source: DETR boxes, DINOv2 faces
  tested: >-
    On rendered frames against their mirror images, and for facing on model-labelled stills.
    Not against people's ratings.
  reads: >-
    The mean credit for each place in the frame, layer, facing and path that the shot names. A
    neighbouring layer or half the turn earns half, and an absent character nothing. It does not
    read places that are given by the set, or who is behind whom.
  edges: [0.2, 0.4, 0.6, 0.9]
  derivation: >-
    Follows the anchors. Reversed places read 0, one of two right reads 0.5, which is 3, and one
    near miss among up to four marks reads from 0.75 to 0.88, which is 4.
