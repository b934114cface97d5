# The ways of making a picture that are told apart, each as SigLIP 2 is asked about it.
# The words that ask for each are in script/data/styles.toml.
media:
  live action: [a photograph, a frame from a live-action film]
  3D animation: [a frame from a 3D animated film, a 3D computer render]
  2D cartoon: [a frame from a flat 2D cartoon]
  anime: [a frame from a Japanese anime]
  stop motion: [a frame from a claymation stop-motion film]
  watercolour: [a watercolor painting, a children's picture book illustration]
  oil painting: [an oil painting]
  ink wash: [a Chinese ink wash painting]
  line drawing: [a pencil sketch, a comic book drawing]
  pixel art: [pixel art]
