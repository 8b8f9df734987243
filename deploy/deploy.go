// Package deploy holds the manifests that install olmwave.
package deploy

import _ "embed"

// CRD is the definition of OperatorRollout, by which rollouts in files are checked as the API server would check them.
//
//go:embed base/crd.yaml
var CRD []byte
