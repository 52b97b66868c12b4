// A chunk of its own, since the detector's tables take a megabyte.
export { eld } from 'eld/extrasmall';
