#include "client/builder/edit.h"

#include <assert.h>
#include <string.h>

#include "shared/ship/report.h"

void edit_begin(Edit *edit, const Design *design, const PartSet *selection)
{
    *edit = (Edit){.design = *design, .selection = *selection};
    edit->cells.parts = edit->design.parts;
    for (uint16_t i = 0; i < design->part_count; i++) {
        cell_index_add(&edit->cells, i);
    }
}

void edit_refuse(Edit *edit, Part misfit, Refusal why)
{
    if (edit->refusal == REFUSAL_NONE) {
        edit->refusal = why;
    }
    if (edit->misfit_count < DESIGN_MAX_PARTS) {
        edit->misfits[edit->misfit_count++] = misfit;
    }
}

void edit_add(Edit *edit, Part part)
{
    assert(part.type != PART_CORE);
    if (cell_index_find(&edit->cells, part.at) != NO_PART) {
        return;
    }
    if (!cell_is_on_grid(part.at)) {
        edit_refuse(edit, part, REFUSAL_OFF_GRID);
    } else if (edit->design.part_count == DESIGN_MAX_PARTS) {
        edit_refuse(edit, part, REFUSAL_TOO_MANY);
    } else {
        const uint16_t index = edit->design.part_count++;
        edit->design.parts[index] = part;
        edit->fates[index] = FATE_ADDED;
        cell_index_add(&edit->cells, index);
    }
}

void edit_change(Edit *edit, uint16_t index, Part part)
{
    if (memcmp(&edit->design.parts[index], &part, sizeof part) != 0) {
        edit->design.parts[index] = part;
        edit->fates[index] = FATE_CHANGED;
    }
}

void edit_remove(Edit *edit, uint16_t index)
{
    if (edit->design.parts[index].type == PART_CORE) {
        edit->spares_core = true;
    } else {
        edit->fates[index] = FATE_REMOVED;
    }
}

uint16_t edit_count(const Edit *edit, Fate fate)
{
    uint16_t count = 0;
    for (uint16_t i = 0; i < edit->design.part_count; i++) {
        if (edit->fates[i] == fate) {
            count++;
        }
    }
    return count;
}

void edit_outcome(const Edit *edit, Design *design, PartSet *selection)
{
    assert(edit->refusal == REFUSAL_NONE);
    memcpy(design->name, edit->design.name, sizeof design->name);
    design->part_count = 0;
    *selection = (PartSet){0};
    for (uint16_t i = 0; i < edit->design.part_count; i++) {
        if (edit->fates[i] != FATE_REMOVED) {
            selection->has[design->part_count] = edit->selection.has[i];
            design->parts[design->part_count++] = edit->design.parts[i];
        }
    }
}

void edit_foresee_faults(const Edit *edit, const Catalogue *catalogue,
                         uint8_t faults[DESIGN_MAX_PARTS])
{
    Design outcome;
    PartSet unused;
    edit_outcome(edit, &outcome, &unused);
    Blueprint *blueprint = blueprint_create(&outcome, catalogue);
    Airframe airframe = {0};
    airframe_build(&airframe, catalogue, blueprint, NULL, 1);
    blueprint_release(blueprint);

    uint8_t found[DESIGN_MAX_PARTS];
    memset(found, FAULT_DETACHED, sizeof found);
    for (uint32_t i = 0; i < airframe.blocks.count; i++) {
        const Block *block = &airframe.blocks.items[i];
        found[block->part] = airframe_is_blocked(&airframe, block) ? FAULT_BLOCKED : 0;
    }
    airframe_free(&airframe);
    for (uint16_t i = 0, kept = 0; i < edit->design.part_count; i++) {
        faults[i] = edit->fates[i] == FATE_REMOVED ? 0 : found[kept++];
    }
}
