// The script of a packet. scripts/build-packet.ts bundles it.
import '../../styles/theme.css';
import '../../styles/controls.css';
import '../../styles/content.css';
import './packet.css';
import type { Assignment } from '../../../src/rating/assignment.ts';
import { Packet } from './packet.ts';

const data = document.getElementById('assignment')?.textContent ?? '';
const { assignment } = JSON.parse(data) as { assignment: Assignment };
document.querySelector('main')?.replaceWith(new Packet(assignment));
