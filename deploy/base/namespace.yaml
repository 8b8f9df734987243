apiVersion: v1
kind: Namespace
metadata:
  name: olmwave
  labels:
    pod-security.kubernetes.io/enforce: restricted
