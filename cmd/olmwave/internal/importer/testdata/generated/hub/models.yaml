apiVersion: v1
kind: ConfigMap
metadata: {namespace: sites, name: models}
data:
  small-ports: "4"
  small-bands: '["n78", "n79"]'
