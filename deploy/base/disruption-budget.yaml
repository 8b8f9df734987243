# On a single node the evicted replica's replacement cannot be scheduled, so a budget that kept one
# replica up would block the drain for ever. The daemon loses nothing by being down, so both may go.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: olmwave
  namespace: olmwave
spec:
  maxUnavailable: 100%
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: olmwave
