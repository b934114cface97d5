dialogue:
  source: Whisper transcript against the lines
  tested: >-
    On synthetic English and Chinese speech and on generated clips, against other lines. Not
    against people's ratings.
  reads: >-
    The share of the scripted words that are heard, whatever their spelling. Other speech reads
    0.1 and none reads 0. It does not see who speaks, or hear in what manner.
  edges: [0.05, 0.55, 0.75, 0.95]
  derivation: >-
    Follows the anchors. Any speech is 2, half of the words is 3, one word wrong in four is 4,
    and one in twenty is 5. A shot with one line missing among several is at most 3.
clarity:
  source: Whisper's confidence in each word
  tested: >-
    It finds a planted din over synthetic speech and generated clips. Not against listeners.
  reads: >-
    The mean probability that Whisper gives the words of a line, with words left out at 0. A
    rare name reads as unclear, and noise that hides no word costs little.
  edges: [0.3, 0.55, 0.75, 0.9]
  derivation: >-
    Follows the anchors. In a line of five words, one in doubt reads 0.9 and one lost reads 0.8.
    Synthetic lines read over 0.95 in a quiet room, and 0.7 or more under noise of their own level.
voice:
  source: Resemblyzer voiceprints
  tested: On three synthetic voices. Not against people's ratings.
  reads: >-
    The cosine between the voiceprints of a character's lines in two shots. Short lines read
    lower than long ones, and a whisper or a shout may read as another voice.
  edges: [0.6, 0.64, 0.68, 0.75]
  derivation: >-
    Synthetic lines of 1 to 2.3 s. Grade 2 begins at the 90th percentile of two voices, grade 4
    at the 10th percentile of one voice, and grade 5 at its median.
ambience:
  source: background spectrum across the cut
  tested: >-
    It finds planted drops and splices in made-up and real tracks. Not against people's ratings.
  reads: >-
    One minus a fortieth of the jump, in decibels, of the background's level and colour, less
    its changes within the shots. A shot with no background reads 0. An effect that starts on the
    cut and lasts reads as a jump.
  edges: [0.55, 0.7, 0.775, 0.85]
  derivation: >-
    Jumps of 18, 12, 9 and 6 dB. Unbroken made-up rooms and music stay within about 6 dB, and
    10 dB is heard as twice as loud.
fidelity:
  source: level meters
  tested: >-
    It finds planted clipping, noise, dropouts and muffling in made-up and real tracks. Not
    against people's ratings.
  reads: >-
    Clipping, hiss, dropouts, bandwidth, dead air and faintness, of which the worst all but
    decides. It does not hear hum or metallic artefacts, and takes steady rain for hiss.
  edges: [0.2, 0.4, 0.6, 0.8]
  derivation: >-
    Reasoned from the anchors. Grades 5, 4 and 3 end at 0.2, 1 and 5% of samples clipped; at hiss
    of -40, -30 and -20 dB; at 0.5, 1.5 and 3.5 dropouts in 10 s; at 10, 5.5 and 2 kHz; at 50,
    70 and 85% dead air; and at -40, -48 and -55 LUFS.
sync:
  source: sound onsets against jolts in the picture
  tested: >-
    On planted knocks over real clips. It is undecided on every real clip tried, and was not held
    against people's ratings.
  reads: >-
    One minus the seconds by which the whole film's offset passes what viewers notice, which is
    45 ms early or 125 ms late. It needs three distinct impacts, and does not read lips.
  edges: [0.4, 0.75, 0.89, 0.95]
  derivation: >-
    Reasoned. Grade 5 allows a further 0.05 s, which is about the measurement's own step, and
    grades 4, 3 and 2 allow 0.11, 0.25 and 0.6 s.
