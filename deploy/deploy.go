// Package deploy holds the manifests that install olmwave.
package deploy

import _ "embed"

// CRD is the definition of OperatorRollout, by which rollouts in files are checked as the API server would check them.
//
//go:embed base/crd.yaml
var CRD []byte

// FleetCRD is the same for FleetRollout.
//
//go:embed overlays/hub/crd.yaml
var FleetCRD []byte

// Image is the stand-in for the image in the manifests.
const Image = "registry.example.com/olmwave:latest"

var (
	//go:embed components/work-agent/role.yaml
	workAgent []byte
	//go:embed base/namespace.yaml
	namespace []byte
	//go:embed base/rbac.yaml
	rbac []byte
	//go:embed base/deployment.yaml
	deployment []byte
)

// Installation returns the files that a hub delivers to install olmwave, in the order in which they are applied.
func Installation() [][]byte { return [][]byte{workAgent, namespace, CRD, rbac, deployment} }
