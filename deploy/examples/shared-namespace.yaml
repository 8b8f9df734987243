# Two operators in one namespace, each pinned, one after the other. OLM would put both upgrades
# in one plan and go straight to the newest versions; steering makes it offer these, one at a time.
apiVersion: olmwave.io/v1alpha1
kind: OperatorRollout
metadata:
  name: shared
spec:
  mode: Enforce
  steering: WhenNeeded
  operators:
  - namespace: openshift-operators
    package: servicemeshoperator
    wave: 1
    version: 2.6.1
  - namespace: openshift-operators
    package: kiali-ossm
    wave: 2
    version: 1.89.1
