/**
 * "Export all" on the playtest page ends its list of records with an item of this format. It holds
 * the tester's progress, which only the page reads.
 */
export const PROGRESS_FORMAT = "audamir-lab-progress";
