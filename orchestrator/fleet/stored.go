package fleet

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const (
	// Published is the reason of the actions that write reports.
	Published = "Publish"

	statusLabel = "olmwave.io/fleet-status"
	memoryKey   = "memory.json"
	// sumKey guards the memory. Damage can leave valid JSON, and a clock that is set back would cut a soak short.
	sumKey = "memory.sum"
)

// ConfigMapName returns the name of a fleet's status ConfigMap, which is in the hub's own namespace.
func ConfigMapName(namespace, fleet string) string { return "olmwave-fleet-" + namespace + "." + fleet }

// stored is a status ConfigMap. A nil stored is one that does not exist.
type stored struct {
	metav1.ObjectMeta
	data map[string]string
	// fleet is the UID that the memory belongs to.
	fleet  types.UID
	memory Memory
}

type storedMemory struct {
	Fleet  types.UID            `json:"fleet"`
	Clocks map[string]time.Time `json:"clocks"`
	Roster storedRoster         `json:"roster"`
}

var storedView = olm.TypedView(func(in *corev1.ConfigMap, _ error) *stored {
	in.ManagedFields = nil
	s := &stored{ObjectMeta: in.ObjectMeta, data: in.Data}
	var m storedMemory
	if text := in.Data[memoryKey]; in.Data[sumKey] == decision.Fingerprint(text) && json.Unmarshal([]byte(text), &m) == nil {
		s.fleet, s.memory = m.Fleet, Memory{Memory: decision.Memory{Clocks: m.Clocks}, roster: m.Roster.roster()}
	}
	return s
})

// readStored reads the status ConfigMaps, by their fleet's namespace/name.
func readStored(reader *olm.Reader, hubNamespace string) (map[string]*stored, error) {
	query := olm.Query{GroupVersionKind: configMapKind, Namespace: hubNamespace, Selector: statusLabel}
	all, answer := olm.Read(reader, query, storedView)
	if answer.State != olm.Known {
		return nil, errors.New(answer.Why(query))
	}
	byFleet := map[string]*stored{}
	for _, s := range all {
		if namespace, name, _ := strings.Cut(s.Annotations[fleetAnnotation], "/"); s.Name == ConfigMapName(namespace, name) {
			byFleet[namespace+"/"+name] = s
		}
	}
	return byFleet, nil
}

// ReadReports returns the hub's reports on the fleets of a namespace and a name. Either may be empty, for all.
func ReadReports(reader *olm.Reader, hubNamespace, namespace, name string) (reports []*status.FleetReport, err error) {
	all, err := readStored(reader, hubNamespace)
	for _, key := range slices.Sorted(maps.Keys(all)) {
		if itsNamespace, itsName, _ := strings.Cut(key, "/"); (namespace != "" && namespace != itsNamespace) || (name != "" && name != itsName) {
			continue
		}
		report, err := status.ParseFleet(all[key].data)
		if err != nil {
			return nil, fmt.Errorf("ConfigMap %s: %w", all[key].Name, err)
		}
		reports = append(reports, report)
	}
	return reports, err
}

// recall returns what is stored for a fleet. What is damaged, or is an earlier fleet's of that name, counts as lost.
func (s *stored) recall(fleet types.UID) Memory {
	if s == nil || s.fleet != fleet {
		return Memory{}
	}
	return s.memory
}

// PublishLane returns the lane of the action that Publish returns.
func (d *Decision) PublishLane() string { return publishLane + d.fleet.Namespace + "/" + d.fleet.Name }

// Publish returns the action that stores the Report and the Memory. It has no writes if they are stored already.
func (d *Decision) Publish() decision.Action {
	f, action := d.fleet, decision.Action{Reason: Published, Lane: d.PublishLane(), Message: "write the status"}
	data := d.Report.Data()
	data[memoryKey] = status.JSON(storedMemory{f.UID, d.Memory.Clocks, d.Memory.roster.stored()})
	data[sumKey] = decision.Fingerprint(data[memoryKey])
	if d.stored == nil || slices.ContainsFunc(slices.Collect(maps.Keys(data)), func(key string) bool { return data[key] != d.stored.data[key] }) {
		name := ConfigMapName(f.Namespace, f.Name)
		action.Writes = append(action.Writes, olm.Apply(configMapResource, d.namespace, name, &corev1.ConfigMap{
			TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: configMapKind.Kind},
			ObjectMeta: metav1.ObjectMeta{
				Namespace: d.namespace, Name: name, Labels: map[string]string{statusLabel: "true"}, Annotations: map[string]string{fleetAnnotation: f.Namespace + "/" + f.Name},
			},
			Data: data,
		}, true))
	}
	if short := d.Report.Short(f.Status, d.now); !equality.Semantic.DeepEqual(short, f.Status) {
		write := olm.LoosePatch(v1alpha1.FleetResource, f, olm.Fields{"status": olm.Fields{
			"observedGeneration": short.ObservedGeneration, "revision": short.Revision, "currentStage": short.CurrentStage,
			"clusters": short.Clusters, "conditions": short.Conditions,
		}})
		write.Subresource = "status"
		action.Writes = append(action.Writes, write)
	}
	if d.Memory.Unstored != nil {
		slices.Reverse(action.Writes) // the fleet's own status is then the only place to say so
	}
	return action
}
