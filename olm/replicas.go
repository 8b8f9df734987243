package olm

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation"
)

const (
	// ZeroedByKey names the rollout that keeps an operator at zero. On a CSV it is a
	// label, since annotating a CSV restarts its operator. On a Deployment it is an annotation.
	ZeroedByKey = "olmwave.io/zeroed-by"

	savedReplicasPrefix = "replicas.olmwave.io/"
)

// savedReplicasLabel is the CSV label that holds a Deployment's own count.
func savedReplicasLabel(deployment string) string {
	if len(deployment) > validation.LabelValueMaxLength {
		sum := sha256.Sum256([]byte(deployment))
		deployment = fmt.Sprintf("%.54s-%x", deployment, sum[:4])
	}
	return savedReplicasPrefix + deployment
}

// ZeroedBy returns the rollout that set the CSV's replicas to zero, if one did.
func (c *CSV) ZeroedBy() string { return c.Labels[ZeroedByKey] }

// OwnReplicas returns the count that the bundle gave one of the CSV's Deployments.
func (c *CSV) OwnReplicas(d DeploymentSpec) int32 {
	if saved, err := strconv.ParseInt(c.Labels[savedReplicasLabel(d.Name)], 10, 32); err == nil && saved > 0 {
		return int32(saved)
	}
	return d.Replicas
}

// Replicas returns how many pods the CSV asks for in all.
func (c *CSV) Replicas() (total int32) {
	for _, d := range c.Deployments {
		total += d.Replicas
	}
	return total
}

// Zero sets all the CSV's replicas to zero and saves the counts as labels, in one patch.
func (c *CSV) Zero(rollout string) Write {
	patch := c.newPatch()
	if len(c.Labels) == 0 {
		patch.add("test", "/metadata/resourceVersion", c.ResourceVersion)
		patch.add("add", "/metadata/labels", struct{}{})
	}
	patch.add("add", labelPath(ZeroedByKey), rollout)
	for i, d := range c.Deployments {
		if d.Replicas > 0 {
			patch.add("add", labelPath(savedReplicasLabel(d.Name)), strconv.Itoa(int(c.OwnReplicas(d))))
			patch.add("add", replicasPath(i), 0)
		}
	}
	return c.write(patch)
}

// Restore undoes Zero. A count that someone else has raised since stays as it is.
func (c *CSV) Restore() Write {
	patch := c.newPatch()
	patch.add("remove", labelPath(ZeroedByKey), nil)
	for i, d := range c.Deployments {
		label := savedReplicasLabel(d.Name)
		if _, saved := c.Labels[label]; !saved {
			continue
		}
		patch.add("remove", labelPath(label), nil)
		if d.Replicas == 0 {
			patch.add("add", replicasPath(i), c.OwnReplicas(d))
		}
	}
	return c.write(patch)
}

// AtZero reports whether an operator is meant to have no pods. Until it has Deployments, its CSV says.
func (ns *Namespace) AtZero(csv *CSV) bool {
	if deployments := ns.DeploymentsOf(csv); len(deployments) > 0 {
		return !slices.ContainsFunc(deployments, func(d *Deployment) bool { return d.Replicas > 0 })
	}
	return len(csv.Deployments) > 0 && csv.Replicas() == 0
}

// ZeroedBy returns the rollout that last scaled a CSV down, or else one of its Deployments.
func (ns *Namespace) ZeroedBy(csv *CSV) string {
	rollout := csv.ZeroedBy()
	for _, spec := range csv.Deployments {
		if d := ns.Deployment(spec.Name); d != nil {
			rollout = cmp.Or(rollout, d.ZeroedBy)
		}
	}
	return rollout
}

// Governs reports whether a CSV has the say over a Deployment, which it hands on to its successor in an upgrade.
func (ns *Namespace) Governs(csv *CSV, d *Deployment) bool {
	return d.Owner == csv.Name || ns.CSV(d.Owner) == nil
}

// ZeroedDeployments yields the CSV's Deployments that were scaled down, each with the count to restore.
func (ns *Namespace) ZeroedDeployments(csv *CSV) iter.Seq2[*Deployment, int32] {
	return func(yield func(*Deployment, int32) bool) {
		for _, spec := range csv.Deployments {
			d, own := ns.Deployment(spec.Name), csv.OwnReplicas(spec)
			if d == nil || own == 0 || !ns.Governs(csv, d) {
				continue
			}
			// OLM drops the mark when it rewrites a Deployment, and passes on no count from a CSV that is being replaced.
			zeroed := d.ZeroedBy != "" || (csv.ZeroedBy() != "" && d.Replicas == 0)
			if zeroed && !yield(d, max(own, d.Replicas)) {
				return
			}
		}
	}
}

// Zero scales the Deployment down. OLM does not pass a CSV's new count on to a Deployment that is not ready.
func (d *Deployment) Zero(rollout string) Write { return d.scale(0, rollout) }

// ZeroAsSeen is Zero for a Deployment that a successor may be about to take over.
func (d *Deployment) ZeroAsSeen(rollout string) Write {
	return MergePatch(Deployments.Resource(), d, scaled(0, rollout))
}

// Restore scales the Deployment up again.
func (d *Deployment) Restore(replicas int32) Write { return d.scale(replicas, nil) }

func (d *Deployment) scale(replicas int32, zeroedBy any) Write {
	return LoosePatch(Deployments.Resource(), d, scaled(replicas, zeroedBy))
}

func scaled(replicas int32, zeroedBy any) Fields {
	return Fields{
		"metadata": annotations(Fields{ZeroedByKey: zeroedBy}),
		"spec":     Fields{"replicas": replicas},
	}
}

type jsonPatch []jsonPatchOperation

type jsonPatchOperation struct {
	Op    string `json:"op"`
	Path  string `json:"path"`
	Value any    `json:"value,omitempty"`
}

func (p *jsonPatch) add(op, path string, value any) {
	*p = append(*p, jsonPatchOperation{op, path, value})
}

// newPatch is conditional on the spec and not on the resourceVersion,
// so that it wins the race against OLM's status writes to a new CSV.
func (c *CSV) newPatch() jsonPatch {
	return jsonPatch{{"test", "/metadata/uid", c.UID}, {"test", "/metadata/generation", c.Generation}}
}

func (c *CSV) write(patch jsonPatch) Write {
	return Write{Verb: Patch, Resource: CSVs.Resource(), Namespace: c.Namespace, Name: c.Name, PatchType: types.JSONPatchType, Body: encode(patch)}
}

func labelPath(key string) string { return "/metadata/labels/" + strings.ReplaceAll(key, "/", "~1") }

func replicasPath(deployment int) string {
	return fmt.Sprintf("/spec/install/spec/deployments/%d/spec/replicas", deployment)
}
