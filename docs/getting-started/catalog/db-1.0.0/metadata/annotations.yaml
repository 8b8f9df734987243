annotations:
  operators.operatorframework.io.bundle.package.v1: db
  operators.operatorframework.io.bundle.channels.v1: stable
