# A merge patch for Argo CD's ConfigMap:
#   kubectl patch configmap argocd-cm -n argocd --patch-file deploy/argocd/argocd-cm.yaml
data:
  resource.customizations.health.olmwave.io_OperatorRollout: |
    local byPhase = {
      Complete = "Healthy",
      Informing = "Healthy",
      Progressing = "Progressing",
      Waiting = "Suspended",
      Paused = "Suspended",
      Stalled = "Degraded",
    }
    if obj.status ~= nil and obj.status.observedGeneration == obj.metadata.generation then
      for _, condition in ipairs(obj.status.conditions or {}) do
        if condition.type == "Ready" then
          return {status = byPhase[condition.reason] or "Unknown", message = condition.message}
        end
      end
    end
    return {status = "Progressing", message = "olmwave has not yet seen this version of the rollout"}
