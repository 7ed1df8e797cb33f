"""A neural detector through `cv2.dnn`, for people who are far or facing away, and vehicles."""
