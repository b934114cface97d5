protocol: quality
name: Quality
top: 1
notice: >-
  The quality scores are VBench's formulas within shots. All but `temporal_flickering` use other
  backbones, so they are not comparable with VBench's leaderboard. A frozen picture wins the
  consistencies, flicker and smoothness: read them beside `dynamic_degree`.
metrics:
  - id: subject_consistency
    name: Subject consistency
    reads: >-
      How alike DINOv2 finds each frame to the one before and to the shot's first, a frame a second.
      Movement lowers it as a change of identity does.
  - id: background_consistency
    name: Background consistency
    reads: The same, by SigLIP 2, which attends more to the kind of scene.
  - id: temporal_flickering
    name: Flicker
    reads: >-
      One minus the mean absolute difference of adjacent frames over 255, at the video's own size and
      rate. It counts motion as flicker, and favours a high frame rate and letterbox bars.
  - id: temporal_flickering_8fps
    name: Flicker at 8 fps
    reads: >-
      The same at 8 frames a second and 256 lines, without bars, for comparing models. Flicker that
      keeps step with 8 fps is not seen.
  - id: motion_smoothness
    name: Motion smoothness
    reads: >-
      One minus the error, over 255, of every other frame rebuilt from its neighbours by optical
      flow, at 8 frames a second and 256 lines.
  - id: aesthetic_quality
    name: Aesthetic quality
    reads: How far SigLIP 2 prefers words of praise to their opposites for the frames' beauty.
  - id: imaging_quality
    name: Imaging quality
    reads: How far SigLIP 2 prefers words for a clean picture to words for a faulty one.
  - id: dynamic_degree
    name: Dynamic degree
    reads: >-
      1 if the fastest twentieth of the picture moves over 6 pixels in 256 lines in an eighth of a
      second, for a quarter of the time. Camera movement counts. It is no merit by itself.
