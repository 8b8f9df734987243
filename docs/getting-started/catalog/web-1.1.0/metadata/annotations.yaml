annotations:
  operators.operatorframework.io.bundle.package.v1: web
  operators.operatorframework.io.bundle.channels.v1: stable
