apiVersion: v1
kind: Namespace
metadata: {name: db}
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata: {name: db, namespace: db}
spec: {targetNamespaces: [db]}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata: {name: db, namespace: db}
spec:
  name: db
  channel: stable
  source: operators
  sourceNamespace: olm
  startingCSV: db.v1.0.0
  installPlanApproval: Manual
---
apiVersion: v1
kind: Namespace
metadata: {name: web}
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata: {name: web, namespace: web}
spec: {targetNamespaces: [web]}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata: {name: web, namespace: web}
spec:
  name: web
  channel: stable
  source: operators
  sourceNamespace: olm
  startingCSV: web.v1.0.0
  installPlanApproval: Manual
