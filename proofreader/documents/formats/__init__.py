"""A module or package for each format. The registry takes `FORMAT` from each, so keep its imports light."""
