# An Application that holds Subscriptions which olmwave manages.
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: operators
  namespace: argocd
spec:
  project: default
  source:
    repoURL: https://git.example.com/platform.git
    path: operators
  destination:
    name: in-cluster
  ignoreDifferences:
  - group: operators.coreos.com
    kind: Subscription
    jsonPointers:
    - /spec/installPlanApproval
    # Keep these two only if a rollout has channels, or env.
    - /spec/channel
    - /spec/config/env
  syncPolicy:
    automated:
      selfHeal: true
    syncOptions:
    # Without this, the differences are only hidden, and each sync still reverts them.
    - RespectIgnoreDifferences=true
