// The script of a packet. scripts/build-packet.ts bundles it.
import '../../styles/theme.css';
import '../../styles/controls.css';
import '../../styles/content.css';
import './packet.css';
import type { Assignment } from '../../../src/rating/assignment.ts';
import { Packet } from './packet.ts';

const data = document.getElementById('assignment')?.textContent ?? '';
const { assignment, key } = JSON.parse(data) as { assignment: Assignment; key: string };
document.querySelector('main')?.replaceWith(new Packet(assignment, key));
