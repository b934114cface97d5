"""The command that scores a segmentation."""
