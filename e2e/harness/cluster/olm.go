package cluster

import (
	"context"
	"io/fs"
	"os"
	"strings"

	"github.com/operator-framework/api/crds"
	operatorsv1 "github.com/operator-framework/api/pkg/operators/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/olmwave/olmwave/e2e/harness/process"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
)

// CatalogNamespace is where a CatalogSource is visible to every namespace.
const CatalogNamespace = "olm"

// olmPort is what both operators bind, on every interface. They have no flag for it, but carry on
// if it is taken.
const olmPort = 8080

// InstallOLM creates OLM's CRDs and starts its operators.
func (c *Cluster) InstallOLM(ctx context.Context) error {
	definitions, err := olmCRDs()
	if err != nil {
		return err
	}
	if err := c.Apply(ctx, append(definitions, &operatorsv1.OLMConfig{ObjectMeta: metav1.ObjectMeta{Name: "cluster"}})...); err != nil {
		return err
	}
	return c.StartOLM(ctx)
}

// olmCRDs returns the CRDs of the pinned OLM, or those in the folder that OLMWAVE_OLM_CRDS names.
func olmCRDs() (definitions []client.Object, err error) {
	folder := os.Getenv("OLMWAVE_OLM_CRDS")
	if folder == "" {
		return []client.Object{
			crds.CatalogSource(), crds.ClusterServiceVersion(), crds.InstallPlan(), crds.OLMConfig(),
			crds.Operator(), crds.OperatorCondition(), crds.OperatorGroup(), crds.Subscription(),
		}, nil
	}
	files, _ := fs.Glob(os.DirFS(folder), "*.yaml") // the pattern is valid
	for _, file := range files {
		text, err := fs.ReadFile(os.DirFS(folder), file)
		if err != nil {
			return nil, err
		}
		objects, err := Decode(string(text))
		if err != nil {
			return nil, err
		}
		definitions = append(definitions, objects...)
	}
	return definitions, nil
}

// StartOLM starts the olm and catalog operators.
func (c *Cluster) StartOLM(ctx context.Context) error {
	release, err := process.BlockPort(olmPort)
	if err != nil {
		return err
	}
	defer release()
	olm, err := c.run(ctx, toolchain.OLMOperator)
	if err != nil {
		return err
	}
	flags := append([]string{"--kubeconfig=" + c.Kubeconfig, "--namespace=" + CatalogNamespace}, c.options.CatalogOperatorFlags...)
	catalog, err := c.run(ctx, toolchain.CatalogOperator, flags...)
	if err != nil {
		return err
	}
	for _, operator := range []*process.Process{olm, catalog} {
		err := operator.Await(ctx, func() bool {
			log := operator.Log()
			return strings.Contains(log, "address already in use") && strings.Contains(log, "starting workers")
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// StopOLM kills both operators.
func (c *Cluster) StopOLM() {
	c.Process(toolchain.OLMOperator).Kill()
	c.Process(toolchain.CatalogOperator).Kill()
}

// RestartOLM kills both operators and waits for new ones.
func (c *Cluster) RestartOLM(ctx context.Context) error {
	c.StopOLM()
	return c.StartOLM(ctx)
}
