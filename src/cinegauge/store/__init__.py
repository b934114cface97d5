"""The run folder and the content-addressed cache. Only the driver writes either."""
