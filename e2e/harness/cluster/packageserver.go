package cluster

import (
	"context"
	"fmt"

	"github.com/olmwave/olmwave/e2e/harness/toolchain"
)

const packageManifests = "/apis/packages.operators.coreos.com/v1/packagemanifests"

const packageServerRegistration = `
apiVersion: v1
kind: Namespace
metadata: {name: %[1]s}
---
apiVersion: v1
kind: Service
metadata: {namespace: %[1]s, name: packageserver}
spec: {type: ExternalName, externalName: %[2]q}
---
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: v1.packages.operators.coreos.com}
spec:
  group: packages.operators.coreos.com
  version: v1
  groupPriorityMinimum: 2000
  versionPriority: 15
  insecureSkipTLSVerify: true
  service: {namespace: %[1]s, name: packageserver, port: %[3]d}
`

// startPackageServer runs OLM's package server, and waits until the API server passes requests on to it.
func (c *Cluster) startPackageServer(ctx context.Context) error {
	address, err := c.Processes.Address()
	if err != nil {
		return err
	}
	server, err := c.run(ctx, toolchain.PackageServer,
		"--kubeconfig="+c.Kubeconfig,
		"--bind-address="+address.Addr().String(),
		fmt.Sprint("--secure-port=", address.Port()),
		"--global-namespace="+CatalogNamespace,
		"--cert-dir="+c.file("packageserver"),
	)
	if err != nil {
		return err
	}
	registration, err := Decode(fmt.Sprintf(packageServerRegistration, CatalogNamespace, address.Addr(), address.Port()))
	if err != nil {
		return err
	}
	if err := c.Apply(ctx, registration...); err != nil {
		return err
	}
	return server.Await(ctx, func() bool { return c.answers(ctx, packageManifests) })
}
