dialogue:
  source: Whisper transcript against the lines
  tested: Not yet against planted faults.
  reads: The share of the scripted words that are heard.
  edges: [0.05, 0.55, 0.75, 0.95]
  derivation: Follows the anchors.
clarity:
  source: Whisper's confidence in each word
  tested: Not yet against planted faults.
  reads: The mean probability that Whisper gives the words of a line.
  edges: [0.2, 0.4, 0.6, 0.8]
  derivation: A probability, cut into equal fifths.
voice:
  source: Resemblyzer voiceprints
  tested: Not yet against planted faults.
  reads: The cosine between the voiceprints of a character's lines in two shots.
  edges: [0.6, 0.65, 0.7, 0.75]
  derivation: Provisional.
ambience:
  source: background spectrum across the cut
  tested: Not yet against planted faults.
  reads: One minus a fortieth of the background's jump in decibels.
  edges: [0.55, 0.7, 0.8, 0.875]
  derivation: Jumps of 18, 12, 8 and 5 dB.
fidelity:
  source: level meters
  tested: Not yet against planted faults.
  reads: The worst of clipping, hiss, a dull top end, dead air and faintness.
  edges: [0.2, 0.4, 0.6, 0.8]
  derivation: Each fault is put on a scale whose fifths are the anchors.
sync:
  source: sound onsets against jolts in the picture
  tested: Not yet against planted faults.
  reads: One minus the seconds by which the offset exceeds what viewers notice.
  edges: [0.4, 0.75, 0.9, 0.97]
  derivation: Provisional.
