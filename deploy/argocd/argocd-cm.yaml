# A merge patch for Argo CD's ConfigMap:
#   kubectl patch configmap argocd-cm -n argocd --patch-file deploy/argocd/argocd-cm.yaml
# A sync waits until each resource is Healthy or Degraded, and no later commit is synced meanwhile.
data:
  resource.customizations.health.olmwave.io_OperatorRollout: |
    local byPhase = {Complete = "Healthy", Progressing = "Progressing", Waiting = "Suspended", Stalled = "Degraded"}
    if obj.status ~= nil and obj.status.observedGeneration == obj.metadata.generation then
      for _, condition in ipairs(obj.status.conditions or {}) do
        if condition.type == "Ready" then
          local status = byPhase[condition.reason] or "Progressing"
          -- Such a rollout goes on only after another commit.
          if (obj.spec.paused or obj.spec.mode ~= "Enforce") and status ~= "Degraded" then
            status = "Healthy"
          end
          return {status = status, message = condition.message}
        end
      end
    end
    return {status = "Progressing", message = "olmwave has not yet seen this version of the rollout"}
  # Argo CD's own check waits for a pending plan, which a rollout may hold back for good.
  resource.customizations.health.operators.coreos.com_Subscription: |
    local faults = {CatalogSourcesUnhealthy = true, ResolutionFailed = true, BundleUnpackFailed = true, InstallPlanMissing = true, InstallPlanFailed = true}
    if obj.status == nil or obj.status.conditions == nil then
      return {status = "Progressing", message = "OLM has not yet seen the Subscription"}
    end
    local health = {status = "Healthy", message = obj.status.installedCSV}
    for _, condition in ipairs(obj.status.conditions) do
      if condition.status == "True" and faults[condition.type] then
        return {status = "Degraded", message = condition.message or condition.type}
      elseif condition.status == "True" and condition.type == "InstallPlanPending" then
        if condition.reason == "RequiresApproval" then
          health.message = "a plan awaits approval"
        else
          health = {status = "Progressing", message = "a plan is being installed"}
        end
      end
    end
    return health
