cutting:
  source: cuts and shot alignment
  tested: Against labelled cuts, and on real films edited in known ways.
  reads: >-
    The right cuts as a share of those asked for or made. It counts cuts, and does not judge
    their rhythm.
  edges: [0.2, 0.45, 0.7, 1.0]
  derivation: >-
    Follows the anchors. All right is 5, three of four is 4, half is 3, and none is 1.
