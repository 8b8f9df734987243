# Enough of a CRD for a policy controller. Like the real one, it demands exactly one list of objects.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: configurationpolicies.policy.open-cluster-management.io
spec:
  group: policy.open-cluster-management.io
  names: {kind: ConfigurationPolicy, plural: configurationpolicies, singular: configurationpolicy}
  scope: Namespaced
  versions:
  - name: v1
    served: true
    storage: true
    subresources: {status: {}}
    schema:
      openAPIV3Schema:
        type: object
        required: [spec]
        properties:
          spec:
            type: object
            x-kubernetes-preserve-unknown-fields: true
            oneOf: [{required: [object-templates]}, {required: [object-templates-raw]}]
            properties:
              object-templates: {type: array, items: {type: object, x-kubernetes-preserve-unknown-fields: true}}
              object-templates-raw: {type: string}
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
