# Takes OpenShift Data Foundation from 4.16 to 4.19, one minor version at a time, each once OpenShift has reached it.
# odf-operator moves its components' channels itself, so they are not listed as followers. olmwave waits for them.
apiVersion: olmwave.io/v1alpha1
kind: OperatorRollout
metadata:
  name: storage
spec:
  mode: Enforce
  operators:
  - namespace: openshift-storage
    package: odf-operator
    wave: 10
    version: 4.19.x
    channels:
    - name: stable-4.16
    - {name: stable-4.17, when: cluster.version.minor >= 17}
    - {name: stable-4.18, when: cluster.version.minor >= 18}
    - {name: stable-4.19, when: cluster.version.minor >= 19}
    # From 4.18 on, odf-operator creates this Subscription once it runs, and the components come with that.
    children:
    - {package: odf-dependencies, versions: ">=4.18"}
  - {namespace: openshift-logging, package: cluster-logging, wave: 20, version: latest}
  # Only for a cluster that neither provides storage nor consumes it. odf-non-provider.yaml tells by itself.
  dormant:
  - {namespace: openshift-storage, package: ocs-client-operator, versions: "<4.19"}
