package reinstall

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// harm is what a change to a CRD would do.
type harm struct {
	crd    string
	causes []cause
	// objects are those that could lose something.
	objects []*unstructured.Unstructured
	// unread is set if the objects that query selects are not known.
	unread *olm.Answer
	query  olm.Query
}

type cause struct {
	reason status.Reason
	text   string
}

func (h *harm) add(reason status.Reason, format string, args ...any) {
	h.causes = append(h.causes, cause{reason, fmt.Sprintf(format, args...)})
}

// read returns a CRD's objects in the version in which they are stored, which needs no webhook.
func (h *harm) read(r *olm.Reader, live *crd) []*unstructured.Unstructured {
	version := live.Storage()
	if i := slices.IndexFunc(live.Versions, func(v *olm.CRDVersion) bool { return v.Served }); !version.Served && i >= 0 {
		version = live.Versions[i]
	}
	h.query = olm.Query{GroupVersionKind: live.WithVersion(version.Name)}
	objects, answer := olm.Read(r, h.query, olm.Whole)
	if answer.State != olm.Known {
		h.unread = &answer
	}
	return objects
}

// harmOf holds the objects of the cluster's CRD against another.
func (o *operator) harmOf(live, own *crd) harm {
	h := harm{crd: live.Name}
	for _, stored := range live.StoredVersions {
		if own.Version(stored) == nil {
			h.add(preflight.StoredVersionDropped, "the version %s would be dropped, in which objects may be stored", stored)
			return h
		}
	}
	o.findOthersInNeed(&h, live, own)
	objects := h.read(o.reader, live)
	losesConversion := live.ConvertsByWebhook && len(own.Versions) > 1 && !o.bundle.converts(live.Name)
	// If no field goes, the objects matter only for their validity, and OLM checks that itself before it writes anything.
	if h.unread != nil && h.unread.State == olm.Forbidden && own.covers(live) && !losesConversion {
		h.unread = nil
	}
	var hidden, misfits []string
	for _, object := range objects {
		if fields := own.hidden(object); len(fields) > 0 {
			hidden, h.objects = append(hidden, fmt.Sprintf("%s (%s)", nameOf(object), some(fields))), append(h.objects, object)
		}
		if version := own.Version(object.GroupVersionKind().Version); version != nil && version.Schema.Misfit(object) != "" {
			misfits = append(misfits, version.Schema.Misfit(object))
		}
	}
	if len(hidden) > 0 {
		h.add(DataLoss, "fields that are in use would be hidden, and then lost: %s", some(hidden))
	}
	if len(misfits) > 0 {
		h.add(preflight.SchemaIncompatible, "objects would be invalid: %s", some(misfits))
	}
	if losesConversion {
		h.unconverted(objects)
	}
	return h
}

// harmOfDesertion is for a CRD that the release lacks. It stays, and nothing would answer its conversion webhook.
func (o *operator) harmOfDesertion(live *crd) harm {
	h := harm{crd: live.Name}
	if live.ConvertsByWebhook && len(live.Versions) > 1 {
		h.unconverted(h.read(o.reader, live))
	}
	return h
}

func (h *harm) unconverted(objects []*unstructured.Unstructured) {
	if len(objects) > 0 {
		h.add(DataLoss, "nothing would convert objects between versions: %s", some(namesOf(objects)))
		h.objects = objects
	}
}

// findOthersInNeed looks in every namespace, since all share a CRD.
func (o *operator) findOthersInNeed(h *harm, live, own *crd) {
	goes := func(api schema.GroupVersionKind) bool {
		return api.GroupKind() == live.GroupKind && live.Serves(api.Version) && !own.Serves(api.Version)
	}
	for _, ns := range o.reader.Namespaces() {
		for _, csv := range ns.CSVs {
			needs := slices.ContainsFunc(csv.Provides, goes) || slices.ContainsFunc(csv.Requires, func(q olm.Requirement) bool { return goes(q.API) })
			if needs && !slices.Contains(o.leaving, csv) && csv != o.ns.CSV(o.To.CSV) {
				h.add(RequirementBroken, "a version would go that %s in %s needs", csv, ns.Name)
			}
		}
	}
}

// refuseHarm returns the objects that a waiver puts at risk.
func (e *examination) refuseHarm(h harm) (atRisk []*unstructured.Unstructured) {
	if h.unread != nil {
		e.refuseUnread(h.query, *h.unread, "the objects of "+h.crd)
	}
	for _, c := range h.causes {
		text := "in the CRD " + h.crd + ", " + c.text
		switch c.reason {
		case DataLoss:
			if e.refuseUnlessWaived(c.reason, "change or remove those objects first", text) {
				atRisk = h.objects
			}
		case RequirementBroken:
			e.refuseUnlessWaived(c.reason, "first move that operator too", text)
		case preflight.StoredVersionDropped:
			// OLM refuses this and the next, so a waiver would not help.
			e.refuse(c.reason, status.Refer(status.Owner, "choose a release that has that version, or store the objects in one that stays and trim the CRD's status.storedVersions"), text)
		default:
			e.refuse(c.reason, status.Refer(status.Owner, "correct those objects first, or choose a release that accepts them"), text)
		}
	}
	return atRisk
}

func nameOf(object *unstructured.Unstructured) string {
	return object.GetKind() + " " + strings.TrimPrefix(object.GetNamespace()+"/"+object.GetName(), "/")
}

func namesOf(objects []*unstructured.Unstructured) (names []string) {
	for _, object := range objects {
		names = append(names, nameOf(object))
	}
	return names
}
