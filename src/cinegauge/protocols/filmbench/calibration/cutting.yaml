cutting:
  source: cuts and shot alignment
  tested: >-
    Against labelled cuts, on real films edited in known ways, and on planted jump cuts, flash
    frames and breaks of screen direction. It has not been held against people's ratings.
  reads: >-
    The right cuts as a share of those asked for or made. A jump cut, flash frame or break of
    screen direction that the script does not ask for counts as half an unasked cut. Rhythm is
    reported, and not judged.
  edges: [0.2, 0.45, 0.7, 1.0]
  derivation: >-
    Follows the anchors. All right is 5, three of four is 4, half is 3, and none is 1. One awkward
    cut among two or more reads 0.8 or above, which is 4. A film's only cut, if awkward, reads
    0.67, which is 3.
