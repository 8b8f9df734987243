# Creates a dormant operator's Deployments with no replicas, so that no pod is ever made, even while
# the daemon is down. The policy is fixed: the daemon writes only the ConfigMaps that it reads.
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingAdmissionPolicy
metadata:
  name: olmwave-dormant
spec:
  failurePolicy: Ignore
  reinvocationPolicy: Never
  paramKind:
    apiVersion: v1
    kind: ConfigMap
  matchConstraints:
    objectSelector:
      matchLabels:
        olm.owner.kind: ClusterServiceVersion
    resourceRules:
    - apiGroups: [apps]
      apiVersions: [v1]
      resources: [deployments]
      operations: [CREATE, UPDATE]
  matchConditions:
  - name: has-replicas
    expression: object.spec.?replicas.orValue(1) > 0
  # A key is NAMESPACE_PACKAGE. Its lines name CSVs, or * for every CSV of the package,
  # which is then known by the properties that OLM copies to the pod template.
  - name: is-dormant
    expression: |-
      params.?data.orValue({}).exists(key, key.startsWith(request.namespace + "_") && (
        params.data[key] == "*"
        ? object.spec.template.metadata.?annotations[?"operatorframework.io/properties"].orValue("").findAll('"olm\\.package","value":\\{[^}]*\\}')
            .exists(own, own.contains('"packageName":"' + key.substring(size(request.namespace) + 1) + '"'))
        : object.metadata.labels[?"olm.owner"].orValue("") in params.data[key].split("\n")))
  mutations:
  - patchType: ApplyConfiguration
    applyConfiguration:
      expression: |-
        Object{
          metadata: Object.metadata{annotations: {"olmwave.io/zeroed-by": params.metadata.labels["olmwave.io/dormant-for"]}},
          spec: Object.spec{replicas: 0}
        }
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingAdmissionPolicyBinding
metadata:
  name: olmwave-dormant
spec:
  policyName: olmwave-dormant
  paramRef:
    namespace: olmwave
    selector:
      matchExpressions:
      - {key: olmwave.io/dormant-for, operator: Exists}
    parameterNotFoundAction: Allow
