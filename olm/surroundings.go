package olm

import (
	"fmt"
	"time"

	operatorsv1 "github.com/operator-framework/api/pkg/operators/v1"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	operatorsv2 "github.com/operator-framework/api/pkg/operators/v2"
	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
)

// OperatorGroup is a compacted OperatorGroup.
type OperatorGroup struct {
	metav1.ObjectMeta
	Spec operatorsv1.OperatorGroupSpec
	// Targets are the namespaces that OLM worked out for the group. One empty name means all.
	Targets []string
}

// NewOperatorGroup compacts an OperatorGroup.
func NewOperatorGroup(in *operatorsv1.OperatorGroup) *OperatorGroup {
	return &OperatorGroup{ObjectMeta: annotated(in), Spec: in.Spec, Targets: in.Status.Namespaces}
}

func (g *OperatorGroup) addTo(ns *Namespace) { ns.Groups = append(ns.Groups, g) }

// OperatorCondition is a compacted OperatorCondition. It has its CSV's name.
type OperatorCondition struct {
	metav1.ObjectMeta
	// Declared is what the operator wrote, Observed is OLM's copy of that, and Overrides are an administrator's.
	Declared, Observed, Overrides []metav1.Condition
}

// NewOperatorCondition compacts an OperatorCondition.
func NewOperatorCondition(in *operatorsv2.OperatorCondition) *OperatorCondition {
	return &OperatorCondition{ObjectMeta: identity(in), Declared: in.Spec.Conditions, Observed: in.Status.Conditions, Overrides: in.Spec.Overrides}
}

func (c *OperatorCondition) addTo(ns *Namespace) { ns.Conditions = append(ns.Conditions, c) }

// CatalogSource is a compacted CatalogSource.
type CatalogSource struct {
	metav1.ObjectMeta
	// Address is where OLM reaches the catalog's gRPC API.
	Address string
	// Image is the catalog's own, if it has one.
	Image string
	// Priority orders the catalogs that OLM takes a dependency from.
	Priority int
	// State is that of OLM's connection, such as READY or TRANSIENT_FAILURE, since StateSince.
	State      string
	StateSince time.Time
	Message    string
}

// NewCatalogSource compacts a CatalogSource.
func NewCatalogSource(in *v1alpha1.CatalogSource) *CatalogSource {
	c := &CatalogSource{ObjectMeta: identity(in), Address: in.Spec.Address, Image: in.Spec.Image, Priority: in.Spec.Priority, Message: in.Status.Message}
	if service := in.Status.RegistryServiceStatus; c.Address == "" && service != nil {
		c.Address = service.Address()
	}
	if connection := in.Status.GRPCConnectionState; connection != nil {
		c.State, c.StateSince = connection.LastObservedState, connection.LastConnectTime.Time
	}
	return c
}

func (c *CatalogSource) addTo(ns *Namespace) { ns.Catalogs = append(ns.Catalogs, c) }

// Deployment is a compacted Deployment of a CSV.
type Deployment struct {
	metav1.ObjectMeta
	// Owner is the name of the CSV that last wrote the Deployment.
	Owner    string
	Replicas int32
	Selector *metav1.LabelSelector
	Status   appsv1.DeploymentStatus
	// ZeroedBy names the rollout for which the Deployment was scaled below what its CSV asked for.
	ZeroedBy string
}

// NewDeployment compacts a Deployment.
func NewDeployment(in *appsv1.Deployment) *Deployment {
	return &Deployment{
		ObjectMeta: identity(in),
		Owner:      in.Labels["olm.owner"],
		Replicas:   ptr.Deref(in.Spec.Replicas, 1),
		Selector:   in.Spec.Selector,
		Status:     in.Status,
		ZeroedBy:   in.Annotations[ZeroedByKey],
	}
}

func (d *Deployment) addTo(ns *Namespace) { ns.Deployments = append(ns.Deployments, d) }

// Readiness says how many of the Deployment's pods are ready.
func (d *Deployment) Readiness() string {
	return fmt.Sprintf("%d of %d pods", d.Status.ReadyReplicas, d.Replicas)
}
